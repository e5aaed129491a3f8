package dev.tickler.cli.doctor;

import static java.util.stream.Collectors.joining;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.data.DataOption;
import dev.tickler.cli.output.ExitCode;
import dev.tickler.cli.output.OutputOptions;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "doctor",
        description =
                "Check the database, Temporal, the providers, the public URL and the queues. Changes and sends nothing.",
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {"0:No check failed, though some may warn", "1:A check failed"})
public final class DoctorCommand implements Callable<Integer> {
    private record Report(boolean ok, List<CheckResult> checks) {}

    @Mixin
    private DataOption data = new DataOption();

    @Mixin
    private OutputOptions output = new OutputOptions();

    @Override
    public Integer call() {
        List<CheckResult> checks = Doctor.run(data.settings());
        long failures = count(checks, CheckResult.Status.FAILED);
        output.print(
                ApiClient.JSON.valueToTree(new Report(failures == 0, checks)),
                json -> checks.stream().map(DoctorCommand::linesOf).collect(joining())
                        + "\n%d failed, %d warning(s).".formatted(failures, count(checks, CheckResult.Status.WARNING)));
        return (failures == 0 ? ExitCode.DONE : ExitCode.FAILED).code();
    }

    private static long count(List<CheckResult> checks, CheckResult.Status status) {
        return checks.stream().filter(check -> check.status() == status).count();
    }

    private static String linesOf(CheckResult check) {
        return line(check.status().toString(), check.name(), check.detail())
                + (check.fix() == null ? "" : line("", "", "Fix: " + check.fix()));
    }

    private static String line(String status, String name, String text) {
        return "%-8s %-18s %s\n".formatted(status, name, text);
    }
}
