package dev.tickler.cli.doctor;

import static java.util.Objects.requireNonNull;

import dev.tickler.intake.config.ConfigFile;
import dev.tickler.intake.config.InvalidSettingException;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.config.TicklerProperties;
import java.util.List;
import java.util.function.Function;
import org.springframework.core.NestedExceptionUtils;

/** Looks at everything that the settings name. It changes nothing and sends nothing. */
final class Doctor {
    private record Subject(String name, Function<Settings, List<CheckResult>> examine) {}

    private static final List<Subject> SUBJECTS = List.of(
            new Subject("configuration", Doctor::configuration),
            new Subject(DatabaseChecks.NAME, DatabaseChecks::of),
            new Subject(TemporalChecks.NAME, TemporalChecks::of),
            new Subject(ProviderChecks.SENDGRID, ProviderChecks::sendGrid),
            new Subject(WebhookChecks.SENDGRID, WebhookChecks::sendGrid),
            new Subject(ProviderChecks.TWILIO, ProviderChecks::twilio),
            new Subject(WebhookChecks.TWILIO, WebhookChecks::twilio),
            new Subject(PublicUrlChecks.NAME, PublicUrlChecks::of),
            new Subject(QueueRules.MIRROR, QueueChecks::mirror),
            new Subject(QueueRules.EVENTS, QueueChecks::events));

    private Doctor() {}

    static List<CheckResult> examine(Settings settings) {
        return SUBJECTS.stream()
                .flatMap(subject -> examine(subject, settings).stream())
                .toList();
    }

    /** Whatever goes wrong with one subject, the others are still reported. */
    private static List<CheckResult> examine(Subject subject, Settings settings) {
        try {
            return subject.examine().apply(settings);
        } catch (InvalidSettingException e) {
            return List.of(
                    CheckResult.failed(
                            subject.name(),
                            requireNonNull(e.getMessage()),
                            "Correct that: no role starts like this. To check a running `tickler up`, name its folder with --data."));
        } catch (RuntimeException e) {
            return List.of(CheckResult.failed(
                    subject.name(),
                    "It could not be checked: " + NestedExceptionUtils.getMostSpecificCause(e),
                    "Check its settings and permissions."));
        }
    }

    private static List<CheckResult> configuration(Settings settings) {
        settings.bind(TicklerProperties.class).readConfigFile();
        return List.of(
                settings.text(ConfigFile.SETTING)
                        .map(file -> CheckResult.ok("configuration", file + " is valid."))
                        .orElse(
                                CheckResult.skipped(
                                        "configuration",
                                        ConfigFile.SETTING
                                                + " is not set, so the policies stored in the database apply, or else the built-in one.")));
    }
}
