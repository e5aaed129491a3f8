package dev.tickler.cli.doctor;

import static java.util.Objects.requireNonNull;

import dev.tickler.intake.config.ConfigFile;
import dev.tickler.intake.config.InvalidSettingException;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.config.TicklerProperties;
import java.util.List;
import java.util.function.Function;
import org.springframework.core.NestedExceptionUtils;

/** Checks everything that the settings name. It changes nothing and sends nothing. */
final class Doctor {
    private record CheckGroup(String name, Function<Settings, List<CheckResult>> run) {}

    private static final List<CheckGroup> GROUPS = List.of(
            new CheckGroup("configuration", Doctor::configuration),
            new CheckGroup(DatabaseChecks.NAME, DatabaseChecks::of),
            new CheckGroup(TemporalChecks.NAME, TemporalChecks::of),
            new CheckGroup(ProviderChecks.SENDGRID, ProviderChecks::sendGrid),
            new CheckGroup(WebhookChecks.SENDGRID, WebhookChecks::sendGrid),
            new CheckGroup(ProviderChecks.TWILIO, ProviderChecks::twilio),
            new CheckGroup(WebhookChecks.TWILIO, WebhookChecks::twilio),
            new CheckGroup(PublicUrlChecks.NAME, PublicUrlChecks::of),
            new CheckGroup(QueueRules.MIRROR, QueueChecks::mirror),
            new CheckGroup(QueueRules.EVENTS, QueueChecks::events));

    private Doctor() {}

    static List<CheckResult> run(Settings settings) {
        return GROUPS.stream().flatMap(group -> run(group, settings).stream()).toList();
    }

    /** Turns an exception into a failed check, so that the other groups still run. */
    private static List<CheckResult> run(CheckGroup group, Settings settings) {
        try {
            return group.run().apply(settings);
        } catch (InvalidSettingException e) {
            return List.of(
                    CheckResult.failed(
                            group.name(),
                            requireNonNull(e.getMessage()),
                            "Correct the setting, or Tickler will not start. To check a running `tickler up`, name its folder with --data."));
        } catch (RuntimeException e) {
            return List.of(CheckResult.failed(
                    group.name(),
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
