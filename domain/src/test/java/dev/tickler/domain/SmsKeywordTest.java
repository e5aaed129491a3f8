package dev.tickler.domain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.receipt.SmsKeyword;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SmsKeywordTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            '',    ' stop ',          STOP
            '',    Stop!,             STOP
            '',    opt-out,           STOP
            '',    Arrêt,             STOP
            '',    unStop,            START
            '',    Do not stop these, NONE
            '',    '',                NONE
            STOP,  basta,             STOP
            START, weiter,            START
            HELP,  yes,               NONE
            """)
    void readsTheWholeTextUnlessTwilioHasAlready(String optOutType, String text, SmsKeyword expected) {
        assertThat(SmsKeyword.of(optOutType, text)).isEqualTo(expected);
    }
}
