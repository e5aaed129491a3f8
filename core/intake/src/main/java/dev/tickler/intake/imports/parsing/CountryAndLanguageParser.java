package dev.tickler.intake.imports.parsing;

import dev.tickler.intake.fields.ValueParsers;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Parses countries and languages, given by code or by name. */
public final class CountryAndLanguageParser {
    private CountryAndLanguageParser() {}

    public static String country(String text) {
        String key = KeywordParser.key(text);
        return ValueParsers.country(
                key.equals("uk") ? "GB" : key.length() == 2 ? key : Names.COUNTRIES.getOrDefault(key, text));
    }

    public static String locale(String text) {
        boolean tag = text.matches("\\p{Alpha}{2}([-_].*)?");
        return ValueParsers.locale(tag ? text : Names.LANGUAGES.getOrDefault(KeywordParser.key(text), text))
                .toLanguageTag();
    }

    /** Loaded lazily, because it is slow and only files that use names need it. */
    private static final class Names {
        static final Map<String, String> COUNTRIES =
                new HashMap<>(Map.of("unitedstatesofamerica", "US", "greatbritain", "GB"));
        static final Map<String, String> LANGUAGES = new HashMap<>();

        static {
            for (Locale language : KeywordParser.LANGUAGES) {
                for (String code : Locale.getISOCountries()) {
                    Locale country = Locale.of("", code);
                    COUNTRIES.put(KeywordParser.key(country.getDisplayCountry(language)), code);
                    COUNTRIES.put(KeywordParser.key(country.getISO3Country()), code);
                }
                for (Locale named : KeywordParser.LANGUAGES) {
                    LANGUAGES.put(KeywordParser.key(named.getDisplayLanguage(language)), named.getLanguage());
                }
            }
        }
    }
}
