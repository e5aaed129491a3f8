package dev.tickler.bench.faults;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.tickler.bench.environment.ScheduledReminder;
import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.simulator.Call;
import java.time.Instant;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The result of a fault test, counted from the calls that the simulator received.
 *
 * @param ambiguousCalls calls that got a 5xx or no reply. Stalled answers and killed workers cause more unknown
 *     outcomes, which are not counted
 * @param unresolvedOutcomes dead letters that a person must decide on because their outcome is unknown
 */
record FaultTestResult(
        String system,
        int reminders,
        int calls,
        long duplicates,
        long early,
        long afterCancel,
        long unaccounted,
        long deadLetters,
        long redrives,
        long ambiguousCalls,
        long unresolvedOutcomes) {

    static FaultTestResult of(SystemUnderTest system, ContractScript script, List<Call> allCalls) {
        Map<String, List<Call>> byReminder = allCalls.stream().collect(groupingBy(ScheduledReminder::nameIn));
        Map<String, String> deadLetters = system.deadLetters();
        int reminders = 0;
        long duplicates = 0;
        long early = 0;
        long afterCancel = 0;
        long unaccounted = 0;
        for (ContractScript.ContractHistory history : script.histories()) {
            for (ScheduledReminder reminder : history.versions) {
                for (Channel channel : reminder.channels()) {
                    List<Call> calls = byReminder.getOrDefault(reminder.name(), List.of()).stream()
                            .filter(call -> call.to().equals(reminder.address(channel)))
                            .toList();
                    long received = calls.stream().filter(Call::accepted).count();
                    Instant ruledOutAt = history.ruledOutAt.getOrDefault(reminder, Instant.MAX);
                    boolean owed = !history.cancelled && reminder.equals(history.versions.getLast());
                    reminders += owed ? 1 : 0;
                    duplicates += Math.max(0, received - 1);
                    early += calls.stream()
                            .filter(call -> call.at().isBefore(reminder.dueAt()))
                            .count();
                    afterCancel += calls.stream()
                            .filter(call -> call.at().isAfter(ruledOutAt))
                            .count();
                    unaccounted += owed
                                    && received == 0
                                    && !deadLetters.containsKey(
                                            SystemUnderTest.key(reminder.contractId(), reminder.deadline(), channel))
                            ? 1
                            : 0;
                }
            }
        }
        List<Call> scriptedCalls = allCalls.stream()
                .filter(call -> !ScheduledReminder.nameIn(call).endsWith("v0"))
                .toList();
        long ambiguousCalls = scriptedCalls.stream()
                .filter(call -> call.status() == 0 || call.status() >= 500)
                .count();
        long unresolvedOutcomes = Collections.frequency(deadLetters.values(), Reason.OUTCOME_UNKNOWN.toString());
        return new FaultTestResult(
                system.name(),
                reminders,
                scriptedCalls.size(),
                duplicates,
                early,
                afterCancel,
                unaccounted,
                deadLetters.size(),
                system.redrives(),
                ambiguousCalls,
                unresolvedOutcomes);
    }

    boolean keepsThePromises() {
        return duplicates == 0
                && early == 0
                && afterCancel == 0
                && unaccounted == 0
                && unresolvedOutcomes * 100 <= ambiguousCalls;
    }

    static String table(List<FaultTestResult> results) {
        Map<String, Function<FaultTestResult, Object>> rows = new LinkedHashMap<>();
        rows.put("", FaultTestResult::system);
        rows.put("---", result -> "---");
        rows.put("Reminders owed", FaultTestResult::reminders);
        rows.put("Calls to the providers", FaultTestResult::calls);
        rows.put("Duplicates", FaultTestResult::duplicates);
        rows.put("Early sends", FaultTestResult::early);
        rows.put("Sends begun after an acknowledged cancel or move", FaultTestResult::afterCancel);
        rows.put("Reminders unaccounted for", FaultTestResult::unaccounted);
        rows.put("Calls with a 5xx or no reply", FaultTestResult::ambiguousCalls);
        rows.put("Unknown outcomes left to a person", FaultTestResult::unresolvedOutcomes);
        rows.put("Redrives", FaultTestResult::redrives);
        rows.put("Dead letters still open", FaultTestResult::deadLetters);
        return rows.entrySet().stream()
                .map(row -> results.stream()
                        .map(row.getValue())
                        .map(Object::toString)
                        .collect(joining(" | ", "| " + row.getKey() + " | ", " |")))
                .collect(joining("\n"));
    }
}
