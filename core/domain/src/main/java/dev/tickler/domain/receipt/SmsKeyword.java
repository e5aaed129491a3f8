package dev.tickler.domain.receipt;

import dev.tickler.domain.EnumCodes;
import java.util.Locale;
import java.util.Set;

/** What an incoming text asks for. An opt-out can be a sentence, but START must be the whole text. */
public enum SmsKeyword {
    STOP,
    START,
    NONE;

    /** The keywords that US carriers expect, then those that people use in the other built-in languages. */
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

    public static SmsKeyword of(String text) {
        String word = text.replaceAll("[^\\p{L}\\p{N}]", "").toUpperCase(Locale.ROOT);
        if (STOPS.contains(word) || OptOutPhrases.foundIn(text)) {
            return STOP;
        }
        return STARTS.contains(word) ? START : NONE;
    }
}
