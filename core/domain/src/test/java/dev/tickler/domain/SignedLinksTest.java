package dev.tickler.domain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.reminder.SignedLinks;
import org.junit.jupiter.api.Test;

class SignedLinksTest {
    @Test
    void redactsEveryLinkAndNothingElse() {
        String text = """
                Confirm: https://example.com/tickler/links/acknowledge/%1$safter
                <a href="http://127.0.0.1:8080/links/unsubscribe/%1$s">Unsubscribe</a>
                See https://example.com/links/terms/2027
                """;
        String redacted = SignedLinks.redact(text.formatted("0a".repeat(16) + "/" + "f9".repeat(16)));

        assertThat(redacted).isEqualTo(text.formatted("redacted"));
        assertThat(SignedLinks.redact(redacted)).isEqualTo(redacted);
    }
}
