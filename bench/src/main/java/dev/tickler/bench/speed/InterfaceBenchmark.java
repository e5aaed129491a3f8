package dev.tickler.bench.speed;

import static java.util.Objects.requireNonNull;

import dev.tickler.simulator.Fault;
import java.util.Map;

/** Times endpoints, pages and commands among few contracts and among many. One in a hundred has a dead letter. */
record InterfaceBenchmark(CandidateRunner runner) {
    void measure(int many) {
        TicklerCandidate tickler = runner.tickler();
        runner.environment().simulator().script(Fault.status(400));
        InterfaceTimings timings =
                new InterfaceTimings(tickler, runner.environment().newFolder("interfaces"));
        int few = many / 100;

        fill(tickler, few);
        tickler.awaitEmptyOutbox();
        Map<String, Double> amongFew = timings.measure();
        fill(tickler, many - few);
        // The dev server would need 15 minutes to start the workflows. Without a worker, the relay does not start them.
        tickler.worker().close();
        Map<String, Double> amongMany = timings.measure();

        ResultTable.header("Median, ms", few + " contracts", many + " contracts");
        amongFew.forEach((name, millis) -> ResultTable.row(
                name, ResultTable.round(millis), ResultTable.round(requireNonNull(amongMany.get(name)))));
    }

    private void fill(TicklerCandidate tickler, int contracts) {
        int failing = Math.max(1, contracts / 100);
        runner.awaitCalled(tickler, runner.scheduleBurst(tickler, failing, tickler.noticeFor(failing)));
        tickler.awaitEmptyOutbox();
        tickler.importYearly(contracts - failing);
    }
}
