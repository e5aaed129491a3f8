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
 * The verdict on a fault test, from the simulator's inbox.
 *
 * @param unknowns calls that got a 5xx or no reply. Stalled answers and killed workers add more, which go uncounted
 * @param unsettled dead letters that are left to a person because their outcome is unknown
 */
record FaultTestResult(
        String subject,
        int reminders,
        int calls,
        long duplicates,
        long early,
        long afterCancel,
        long unaccounted,
        long deadLetters,
        long unknowns,
        long unsettled) {

    static FaultTestResult of(SystemUnderTest subject, ContractScript script, List<Call> inbox) {
        Map<String, List<Call>> byJob = inbox.stream().collect(groupingBy(ScheduledReminder::nameIn));
        Map<String, String> deadLetters = subject.deadLetters();
        int reminders = 0;
        long duplicates = 0;
        long early = 0;
        long afterCancel = 0;
        long unaccounted = 0;
        for (ContractScript.Life life : script.lives()) {
            for (ScheduledReminder job : life.versions) {
                for (Channel channel : job.channels()) {
                    List<Call> calls = byJob.getOrDefault(job.name(), List.of()).stream()
                            .filter(call -> call.to().equals(job.address(channel)))
                            .toList();
                    long received = calls.stream().filter(Call::accepted).count();
                    Instant ruledOutAt = life.ruledOutAt.getOrDefault(job, Instant.MAX);
                    boolean owed = !life.cancelled && job.equals(life.versions.getLast());
                    reminders += owed ? 1 : 0;
                    duplicates += Math.max(0, received - 1);
                    early += calls.stream()
                            .filter(call -> call.at().isBefore(job.dueAt()))
                            .count();
                    afterCancel += calls.stream()
                            .filter(call -> call.at().isAfter(ruledOutAt))
                            .count();
                    unaccounted += owed
                                    && received == 0
                                    && !deadLetters.containsKey(SystemUnderTest.key(job.contractId(), channel))
                            ? 1
                            : 0;
                }
            }
        }
        List<Call> ours = inbox.stream()
                .filter(call -> !ScheduledReminder.nameIn(call).endsWith("v0"))
                .toList();
        long unknowns = ours.stream()
                .filter(call -> call.status() == 0 || call.status() >= 500)
                .count();
        long unsettled = Collections.frequency(deadLetters.values(), Reason.OUTCOME_UNKNOWN.toString());
        return new FaultTestResult(
                subject.name(),
                reminders,
                ours.size(),
                duplicates,
                early,
                afterCancel,
                unaccounted,
                deadLetters.size(),
                unknowns,
                unsettled);
    }

    boolean keepsThePromises() {
        return duplicates == 0 && early == 0 && afterCancel == 0 && unaccounted == 0 && unsettled * 100 <= unknowns;
    }

    static String table(List<FaultTestResult> tallies) {
        Map<String, Function<FaultTestResult, Object>> rows = new LinkedHashMap<>();
        rows.put("", FaultTestResult::subject);
        rows.put("---", tally -> "---");
        rows.put("Reminders owed", FaultTestResult::reminders);
        rows.put("Calls to the providers", FaultTestResult::calls);
        rows.put("Duplicates", FaultTestResult::duplicates);
        rows.put("Early sends", FaultTestResult::early);
        rows.put("Sends begun after an acknowledged cancel or move", FaultTestResult::afterCancel);
        rows.put("Reminders unaccounted for", FaultTestResult::unaccounted);
        rows.put("Calls with a 5xx or no reply", FaultTestResult::unknowns);
        rows.put("Unknown outcomes left to a person", FaultTestResult::unsettled);
        rows.put("Dead letters in all", FaultTestResult::deadLetters);
        return rows.entrySet().stream()
                .map(row -> tallies.stream()
                        .map(row.getValue())
                        .map(Object::toString)
                        .collect(joining(" | ", "| " + row.getKey() + " | ", " |")))
                .collect(joining("\n"));
    }
}
