package dev.tickler.intake.fields;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AddressValuesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "kasse@bücher.example",
                "Kasse@bu\u0308cher.example",
                "kasse@xn--bcher-kva.example",
                "\u200Bkas\u00ADse@bü\u200Dcher.example\u200E"
            })
    void readsEverySpellingOfAnAddressAsOne(String spelling) {
        assertThat(ValueParsers.email(spelling)).isEqualTo("kasse@xn--bcher-kva.example");
    }

    @Test
    void readsAPhoneNumberThatWasCopiedWithDirectionMarks() {
        assertThat(ValueParsers.phone("\u202A+1\u00A0202\u200E-555\u200D-0143\u202C", null))
                .isEqualTo("+12025550143");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\u200B", "\u200B@example.com", "a@bücher..example", "a@b＠ü.example", "a@\u0308b.example"})
    void refusesAnInvalidAddress(String text) {
        assertThatThrownBy(() -> ValueParsers.email(text))
                .isInstanceOf(InvalidValueException.class)
                .hasMessageStartingWith("must ");
    }

    @Test
    void refusesAVeryLongInternationalDomain() {
        assertThatThrownBy(() -> ValueParsers.email("a@" + "ü".repeat(5000) + ".example"))
                .isInstanceOf(InvalidValueException.class);
    }
}
