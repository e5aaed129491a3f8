package dev.tickler.domain.receipt;

import dev.tickler.domain.EnumCodes;
import java.util.Locale;
import java.util.Set;

/** What a text that someone sends back asks for. An opt-out can be a sentence, but START must be the whole text. */
public enum SmsKeyword {
    STOP,
    START,
    NONE;

    /** Twilio's own words, then those that readers of the other built-in languages try. */
    private static final Set<String> STOPS = Set.of(
            "STOP",
            "STOPALL",
            "UNSUBSCRIBE",
            "CANCEL",
            "END",
            "QUIT",
            "REVOKE",
            "OPTOUT",
            "STOPP",
            "ARRET",
            "ARRÊT",
            "BAJA");

    private static final Set<String> STARTS = Set.of("START", "UNSTOP", "YES");

    @Override
    public String toString() {
        return EnumCodes.of(this);
    }

    /** Twilio's verdict, where it gives one, goes before the text: it knows an account's own keywords. */
    public static SmsKeyword of(String optOutType, String text) {
        String word = (optOutType.isEmpty() ? text : optOutType)
                .replaceAll("[^\\p{L}\\p{N}]", "")
                .toUpperCase(Locale.ROOT);
        if (STOPS.contains(word) || (optOutType.isEmpty() && OptOutPhrases.foundIn(text))) {
            return STOP;
        }
        return STARTS.contains(word) ? START : NONE;
    }
}
