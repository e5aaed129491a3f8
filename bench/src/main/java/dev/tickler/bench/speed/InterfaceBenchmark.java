package dev.tickler.bench.speed;

import static java.util.Objects.requireNonNull;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.simulator.Fault;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Times endpoints, pages and commands among few contracts and among many. A hundredth have a dead letter. */
record InterfaceBenchmark(CandidateRunner arena) {
    void measure(int many) {
        TicklerCandidate tickler = new TicklerCandidate(arena.environment(), "Tickler", arena.settings(200), List.of());
        arena.environment().simulator().script(Fault.status(400));
        InterfaceTimings tour =
                new InterfaceTimings(tickler, arena.environment().newFolder("tour"));
        int few = many / 100;

        fill(tickler, few);
        tickler.awaitEmptyOutbox();
        Map<String, Double> amongFew = tour.take();
        fill(tickler, many - few);
        // The dev server would spend a quarter of an hour starting workflows. With no worker, the relay holds them
        // back.
        tickler.worker.close();
        Map<String, Double> amongMany = tour.take();

        ResultTable.header("Median, ms", few + " contracts", many + " contracts");
        amongFew.forEach((name, millis) -> ResultTable.row(
                name, ResultTable.round(millis), ResultTable.round(requireNonNull(amongMany.get(name)))));
    }

    private void fill(TicklerCandidate tickler, int contracts) {
        int failing = Math.max(1, contracts / 100);
        arena.awaitCalls(arena.schedule(tickler, failing, Duration.ZERO, Channel.EMAIL));
        tickler.awaitEmptyOutbox();
        tickler.importYearly(contracts - failing);
    }
}
