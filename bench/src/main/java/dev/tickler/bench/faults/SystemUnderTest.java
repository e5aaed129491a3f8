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

    /** The operator's requests also throw unless they are acknowledged. A system that lacks one ignores it. */
    default void pause() {}

    default void resume() {}

    default void redriveDeadLetters() {}

    /** How many redrives it has accepted. */
    default long redrives() {
        return 0;
    }

    /** Whether it has no reminder left to work on. */
    boolean isIdle();

    /** The reason of each dead letter that an operator can list, by its {@link #key}. */
    Map<String, String> deadLetters();

    /** The deadline tells the versions of a moved reminder apart. */
    static String key(String contractId, Object deadline, Object channel) {
        return contractId + " " + deadline + " " + channel;
    }
}
