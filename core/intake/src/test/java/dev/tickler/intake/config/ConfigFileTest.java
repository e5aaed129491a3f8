package dev.tickler.intake.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickler.domain.calendar.Policy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConfigFileTest {
    @TempDir
    Path folder;

    @Test
    void readsTheExample() {
        Tenants tenants =
                ConfigFile.read(Path.of("../../examples/tickler.yaml")).tenants();

        assertThat(tenants.policies()).containsEntry(Policy.DEFAULT_NAME, Policy.DEFAULT);
        assertThat(tenants.policy(tenants.get("acme-de"), null).orElseThrow().escalateDaysBefore())
                .isEqualTo(30);
        assertThat(tenants.policy(tenants.get("acme"), "monthly").orElseThrow()).satisfies(policy -> {
            assertThat(policy.escalateDaysBefore()).isNull();
            assertThat(policy.holidays()).contains(LocalDate.parse("2027-11-25"));
        });
        assertThat(tenants.get("unlisted").locale()).isEqualTo(Locale.US);
    }

    @Test
    void readsNoAndTimesOfDayAsText() throws IOException {
        Tenants tenants = read("""
                policies: {default: {sendAt: 10:30}, late: {daysBefore: [1]}}
                defaults: {country: NO, locale: no}
                """).tenants();

        assertThat(tenants.defaults().country()).isEqualTo("NO");
        assertThat(tenants.policies().get("late").sendAt()).isEqualTo("10:30");
    }

    @Test
    void takesAFileWithOnlyCommentsAsEmpty() throws IOException {
        assertThat(read("# nothing yet\n")).isEqualTo(ConfigFile.NONE);
    }

    @Test
    void namesEverythingThatIsWrong() {
        assertThatThrownBy(() -> read("""
                policies: {short: {dayBefore: [1]}}
                tenants: {acme: {policy: shot, timeZone: Chicago, holidays: [25.12.2027], sender: {sms: 2025550199}}}
                templates: missing
                """))
                .isInstanceOf(InvalidSettingException.class)
                .hasMessageContainingAll(
                        "policies.short.dayBefore is not a known field",
                        "tenants.acme.policy must be one of the configured policies: default, short",
                        "tenants.acme.timeZone must be a time zone",
                        "tenants.acme.holidays[0] must be a date",
                        "tenants.acme.sender.sms must be text, in quotes",
                        "templates must be a folder");
    }

    @Test
    void saysWhereYamlIsBroken() {
        assertThatThrownBy(() -> read("tenants:\n  acme: [\n"))
                .isInstanceOf(InvalidSettingException.class)
                .hasMessageContaining("is not valid YAML at line");
    }

    private ConfigFile read(String yaml) throws IOException {
        return ConfigFile.read(Files.writeString(folder.resolve("tickler.yaml"), yaml));
    }
}
