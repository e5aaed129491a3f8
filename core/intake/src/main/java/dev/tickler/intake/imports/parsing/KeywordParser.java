package dev.tickler.intake.imports.parsing;

import dev.tickler.intake.fields.InvalidValueException;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Parses keywords, such as yes or cancelled, in every language that Tickler writes messages in. */
public final class KeywordParser {
    static final List<Locale> LANGUAGES = List.of(Locale.ENGLISH, Locale.GERMAN, Locale.FRENCH, Locale.of("es"));

    private static final Pattern NOT_A_LETTER = Pattern.compile("[^\\p{L}\\p{N}]");
    private static final Set<String> YES = setOf("yes y true t 1 x on ja j wahr oui vrai si verdadero optin optedin");
    private static final Set<String> NO = setOf("no n false f 0 off nein falsch non faux falso optout optedout");
    private static final Set<String> TICKS = Set.of("✓", "✔", "☑", "✅");
    private static final Set<String> PLACEHOLDERS = Set.of("-", "--", "–", "—", "n/a", "na", "none", "null");
    private static final Set<String> ACTIVE = setOf("""
            active activated live current open signed renewed renewing upsert upserted contractupserted
            aktiv laufend actif encours activo activa vigente""");
    private static final Set<String> CANCELLED = setOf("""
            cancel cancelled canceled contractcancelled contractcanceled churned terminated ended expired inactive
            lost closedlost deleted gekundigt gekuendigt beendet storniert inaktiv abgelaufen
            annule annulee resilie resiliee inactif expire cancelado cancelada rescindido inactivo baja""");

    private KeywordParser() {}

    /** Removes case, accents, spaces and punctuation, so that all spellings of a word are equal. */
    public static String key(String text) {
        return NOT_A_LETTER
                .matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    /** Replaces full-width letters and digits by ordinary ones. */
    static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC);
    }

    public static Set<String> setOf(String words) {
        return Set.of(words.split("\\s+"));
    }

    /** Whether the text is a placeholder for an empty cell, such as "n/a". */
    public static boolean isPlaceholder(String text) {
        return PLACEHOLDERS.contains(text.toLowerCase(Locale.ROOT));
    }

    public static boolean yes(String text) {
        // Data tools write a column of flags with gaps as 1.0 and 0.0.
        return TICKS.contains(text) || parseBoolean(text.replace(".0", ""), YES, NO, "must be yes or no");
    }

    public static boolean cancelled(String text) {
        return parseBoolean(
                text, CANCELLED, ACTIVE, "is not a known status. Write active or cancelled, or --ignore the column");
    }

    private static boolean parseBoolean(
            String text, Set<String> trueWords, Set<String> falseWords, String errorMessage) {
        String key = key(text);
        if (text.contains("?") || (!trueWords.contains(key) && !falseWords.contains(key))) {
            throw new InvalidValueException(errorMessage);
        }
        return trueWords.contains(key);
    }
}
