package dev.tickler.messages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The two kinds of template, which differ in how values are escaped. */
enum TemplateSyntax {
    PLAIN(String::valueOf),
    /** Escapes in the formatter, so that triple braces cannot turn escaping off. No variable holds markup. */
    HTML(value -> Escapers.HTML.escape(String.valueOf(value)));

    @SuppressWarnings("ImmutableEnumChecker") // A compiler never changes, but is not marked so.
    private final Mustache.Compiler compiler;

    TemplateSyntax(Mustache.Formatter formatter) {
        compiler =
                Mustache.compiler().escapeHTML(false).emptyStringIsFalse(true).withFormatter(formatter);
    }

    Template compile(String source) {
        return compiler.compile(source);
    }

    static String builtIn(String resource) {
        try (InputStream source = requireNonNull(TemplateSyntax.class.getResourceAsStream(resource), resource)) {
            return new String(source.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
