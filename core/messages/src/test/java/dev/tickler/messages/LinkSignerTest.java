package dev.tickler.messages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.Hashes;
import dev.tickler.domain.reminder.ReminderId;
import java.net.URI;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class LinkSignerTest {
    private static final URI BASE = URI.create("https://renewals.example.com/tickler");
    private static final LinkSigner LINKS = new LinkSigner(BASE, "secret");
    private static final ReminderId REMINDER = new ReminderId(Hashes.of("a reminder"));

    @Property(tries = 300, seed = "4")
    void aChangedOrTruncatedLinkIsRejected(
            @ForAll Link.Purpose purpose,
            @ForAll @IntRange(min = 1, max = 65) int fromEnd,
            @ForAll @IntRange(max = 15) int digit) {
        Link link = new Link(purpose, REMINDER);
        String path = pathOf(link);
        StringBuilder changed = new StringBuilder(path);
        changed.setCharAt(path.length() - fromEnd, Character.forDigit(digit, 16));

        assertThat(LINKS.verify(changed.toString()))
                .isEqualTo(Optional.of(link).filter(same -> path.contentEquals(changed)));
        assertThat(LINKS.verify(path.substring(0, path.length() - fromEnd))).isEmpty();
    }

    @Test
    void aSignatureIsValidForOnePurposeAndOneInstallation() {
        String path = pathOf(new Link(Link.Purpose.UNSUBSCRIBE, REMINDER));

        assertThat(LINKS.verify(path)).isPresent();
        assertThat(LINKS.verify(path.replace("unsubscribe", "acknowledge"))).isEmpty();
        assertThat(new LinkSigner(BASE, "another secret").verify(path)).isEmpty();
    }

    private static String pathOf(Link link) {
        return LINKS.urlOf(link).orElseThrow().substring((BASE + LinkSigner.PATH).length());
    }
}
