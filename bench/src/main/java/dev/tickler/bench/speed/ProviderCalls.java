package dev.tickler.bench.speed;

import static java.util.stream.Collectors.toMap;

import dev.tickler.bench.environment.ScheduledReminder;
import dev.tickler.simulator.Call;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * What the simulator received for the reminders of one trial.
 *
 * @param first when each reminder's first call of the awaited kind arrived
 * @param total the calls of any kind
 * @param early the calls of any kind that arrived before their reminder was due
 */
record ProviderCalls(Map<ScheduledReminder, Instant> first, int total, int early) {
    static ProviderCalls of(List<ScheduledReminder> reminders, List<Call> calls, Predicate<Call> awaited) {
        Map<String, ScheduledReminder> byName =
                reminders.stream().collect(toMap(ScheduledReminder::name, reminder -> reminder));
        Map<ScheduledReminder, Instant> first = new HashMap<>();
        int total = 0;
        int early = 0;
        for (Call call : calls) {
            ScheduledReminder reminder = byName.get(ScheduledReminder.nameIn(call));
            if (reminder != null) {
                total++;
                early += call.at().isBefore(reminder.dueAt()) ? 1 : 0;
                if (awaited.test(call)) {
                    first.putIfAbsent(reminder, call.at());
                }
            }
        }
        return new ProviderCalls(first, total, early);
    }

    Lateness afterDueTime() {
        return after(ScheduledReminder::dueAt);
    }

    Lateness after(Instant start) {
        return after(reminder -> start);
    }

    private Lateness after(Function<ScheduledReminder, Instant> start) {
        return new Lateness(
                first.entrySet().stream()
                        .map(call -> ResultTable.millisBetween(start.apply(call.getKey()), call.getValue()))
                        .toList(),
                total,
                early);
    }
}
