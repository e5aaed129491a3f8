package dev.tickler.bench.faults;

import dev.tickler.bench.environment.ManagedProcess;
import java.util.List;
import java.util.Map;

/** A system that the fault test runs against. */
interface SystemUnderTest {
    String name();

    List<ManagedProcess> workers();

    /** The processes that a supervisor would restart if they exited. */
    List<ManagedProcess> processes();

    /** Throws unless the event is acknowledged. */
    void submit(ContractScript.PostedEvent post);

    /** Whether it has no reminder left to work on. */
    boolean isIdle();

    /** The reason of each dead letter that an operator can list, by contract id and channel. */
    Map<String, String> deadLetters();

    static String key(String contractId, Object channel) {
        return contractId + " " + channel;
    }
}
