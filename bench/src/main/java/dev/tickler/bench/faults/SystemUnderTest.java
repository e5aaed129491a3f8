package dev.tickler.bench.faults;

import dev.tickler.bench.environment.ManagedProcess;
import java.util.List;
import java.util.Map;

/** A system that is put through the faults. */
interface SystemUnderTest {
    String name();

    List<ManagedProcess> workers();

    /** Those that a supervisor would start again if they ended by themselves. */
    List<ManagedProcess> roles();

    /** Throws unless the event is acknowledged. */
    void take(ContractScript.Post post);

    /** Whether it has no reminder left to work on. */
    boolean isAtRest();

    /** The reason of each dead letter that an operator can list, by contract id and channel. */
    Map<String, String> deadLetters();

    static String key(String contractId, Object channel) {
        return contractId + " " + channel;
    }
}
