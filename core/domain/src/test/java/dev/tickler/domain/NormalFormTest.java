package dev.tickler.domain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.contract.NormalForm;
import java.text.Normalizer;
import java.util.Locale;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NormalFormTest {
    private static final String INVISIBLE = "\u200B\u200C\u200D\u200E\u202A\u2060\uFEFF\u00AD\uFE0F";

    @ParameterizedTest
    @CsvSource({
        "Kasse@BÜCHER.example, kasse@xn--bcher-kva.example",
        "kasse@XN--BCHER-KVA.example, kasse@xn--bcher-kva.example",
        "kasse@ｂücher。example, kasse@xn--bcher-kva.example",
        "kasse@straße.example, kasse@xn--strae-oqa.example",
        "kasse@βόλος.example, kasse@xn--nxasmm1c.example",
        "kasse@نامه\u200Cای.example, kasse@xn--mgba3gch31f060k.example",
        "Jo\u0308rg@example.com\u00A0, jörg@example.com",
        "+12025550143, +12025550143"
    })
    void writesAnAddressInLowerCaseWithItsDomainInPunycode(String written, String normal) {
        assertThat(NormalForm.address(written)).isEqualTo(normal);
    }

    @Test
    void anIdKeepsItsCaseAndIsNeverEmpty() {
        assertThat(NormalForm.id("\uFEFF Mu\u0308ller\u00A0C\u200B-1")).isEqualTo("Müller C-1");
        assertThat(NormalForm.id("\u200B")).isEqualTo("\u200B");
    }

    @Property(seed = "1", tries = 2000)
    void normalisingTwiceChangesNothing(@ForAll("anyText") String mailbox, @ForAll("anyText") String domain) {
        String address = NormalForm.address(mailbox + "@" + domain);
        String id = NormalForm.id(mailbox);

        assertThat(NormalForm.address(address)).isEqualTo(address);
        assertThat(NormalForm.id(id)).isEqualTo(id);
    }

    @Property(seed = "2", tries = 500)
    void allSpellingsOfAnAddressAgree(
            @ForAll("word") String mailbox, @ForAll("word") String label, @ForAll @IntRange(max = 1000) int choice) {
        String composed = mailbox + "@" + label + ".example";
        String decomposed = Normalizer.normalize(composed, Normalizer.Form.NFD);
        String normal = NormalForm.address(composed);
        String withInvisible = new StringBuilder(decomposed)
                .insert(choice % (decomposed.length() + 1), INVISIBLE.charAt(choice % INVISIBLE.length()))
                .toString();

        assertThat(NormalForm.address(decomposed)).isEqualTo(normal);
        assertThat(NormalForm.address(withInvisible)).isEqualTo(normal);
        assertThat(NormalForm.address(composed.replace('ß', 'ẞ').toUpperCase(Locale.ROOT)))
                .isEqualTo(normal);
        assertThat(NormalForm.likelySpellings(normal)).contains(normal, composed, decomposed);
    }

    @Provide
    Arbitrary<String> word() {
        return Arbitraries.strings()
                .withChars("abz09äöüßéñåжй한例")
                .ofMinLength(1)
                .ofMaxLength(10);
    }

    @Provide
    Arbitrary<String> anyText() {
        return Arbitraries.oneOf(
                        Arbitraries.strings().all(),
                        Arbitraries.strings().withChars(INVISIBLE + "aJΣςİẞ.- \u00A0\u0308\u030C\u094Dकن＠。"))
                .map(text -> text.substring(0, Math.min(text.length(), 8)));
    }
}
