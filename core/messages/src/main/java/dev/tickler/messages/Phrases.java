package dev.tickler.messages;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.samskivert.mustache.Template;
import dev.tickler.domain.calendar.Step;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;

/** One language's sentences. The built-in templates hold only layout, and take every word from here. */
record Phrases(Map<String, Template> byName) {
    private static final Map<String, Phrases> BY_LANGUAGE =
            Stream.of("en", "de", "fr", "es").collect(toMap(language -> language, Phrases::load));
    private static final Phrases ENGLISH = requireNonNull(BY_LANGUAGE.get("en"));

    static Phrases in(Locale locale) {
        return BY_LANGUAGE.getOrDefault(locale.getLanguage(), ENGLISH);
    }

    /** The locale itself if there are phrases for it, and otherwise English as it is written in that country. */
    static Locale supportedLocale(Locale locale) {
        return BY_LANGUAGE.containsKey(locale.getLanguage()) ? locale : Locale.of("en", locale.getCountry());
    }

    /** Whether templates may use the phrase. Names with a dot are the owner's variants and the link pages' phrases. */
    static boolean isForMessages(String name) {
        return ENGLISH.byName.containsKey(name) && !name.contains(".");
    }

    /** An email to the owner takes the phrase for its own step if there is one, and otherwise that of the escalation. */
    Template get(String name, String step) {
        Template defaultPhrase = requireNonNull(byName.get(name), name);
        return Step.isToOwner(step)
                ? byName.getOrDefault(
                        step + "." + name, byName.getOrDefault(Step.ESCALATION + "." + name, defaultPhrase))
                : defaultPhrase;
    }

    private static Phrases load(String language) {
        Properties file = new Properties();
        try {
            file.load(new StringReader(TemplateSyntax.builtIn("phrases/" + language + ".properties")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Phrases(file.stringPropertyNames().stream()
                .collect(toMap(name -> name, name -> TemplateSyntax.PLAIN.compile(file.getProperty(name)))));
    }
}
