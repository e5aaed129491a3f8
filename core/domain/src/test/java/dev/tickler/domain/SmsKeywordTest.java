package dev.tickler.domain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.receipt.SmsKeyword;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SmsKeywordTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            ' stop ',          STOP
            Stop!,             STOP
            opt-out,           STOP
            Arrêt,             STOP
            unStop,            START
            Do not stop these, NONE
            '',                NONE
            STOP please,       STOP
            Unsubscribe me,    STOP
            """)
    void readsAKeywordInAnyCaseAndPunctuation(String text, SmsKeyword expected) {
        assertThat(SmsKeyword.of(text)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Please stop texting me!!",
                "Stop. Wrong number",
                "No, stop",
                "STOP texting me you fools",
                "I want to opt out",
                "Take me off this list",
                "Don’t text me again",
                "no more texts please",
                "cancel these reminders",
                "Could you please stop sending these?",
                "Bitte abmelden",
                "Keine SMS mehr, danke",
                "Bitte nicht mehr schreiben",
                "Stopp bitte",
                "STOP svp",
                "Arrêtez de m'envoyer des SMS",
                "Désabonnez-moi",
                "Ne m'envoyez plus de messages",
                "Baja por favor",
                "Quiero darme de baja",
                "No me envíen más mensajes",
                "Dejen de enviarme mensajes"
            })
    void readsAnOptOutInASentence(String text) {
        assertThat(SmsKeyword.of(text)).isEqualTo(SmsKeyword.STOP);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "please don't stop",
                "Do not unsubscribe me",
                "cancel my contract",
                "Please cancel",
                "Stop the renewal",
                "Can you stop by tomorrow?",
                "When does it end?",
                "Yes please cancel it",
                "Yes, renew",
                "start the renewal",
                "No",
                "No thanks",
                "I got no text",
                "Don't send the invoice",
                "Bitte nicht abmelden",
                "Bitte Vertrag kündigen",
                "N'arrêtez pas",
                "Je veux résilier mon contrat",
                "No quiero darme de baja",
                "Quiero dar de baja el contrato"
            })
    void leavesAnythingElseToAPerson(String text) {
        assertThat(SmsKeyword.of(text)).isEqualTo(SmsKeyword.NONE);
    }
}
