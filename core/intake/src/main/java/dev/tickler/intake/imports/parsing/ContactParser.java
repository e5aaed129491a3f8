package dev.tickler.intake.imports.parsing;

import static java.util.Objects.requireNonNullElse;

import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.intake.fields.ValueParsers;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses email addresses, phone numbers and ids as spreadsheets export them. */
public final class ContactParser {
    private static final Pattern WRAPPED_EMAIL = Pattern.compile("(?i)mailto:(.+)|[^<>@]*<([^<>]+)>");
    private static final Pattern ROUNDED = Pattern.compile("\\d(?:[.,](\\d+))?[eE]\\+(\\d{1,2})");

    private ContactParser() {}

    /** Leaves normalising to the server, because the row's event id hashes this text and must not change. */
    public static String email(String text) {
        Matcher wrapped = WRAPPED_EMAIL.matcher(text);
        String address = wrapped.matches() ? requireNonNullElse(wrapped.group(1), wrapped.group(2)) : text;
        ValueParsers.email(address);
        return address.toLowerCase(Locale.ROOT);
    }

    /** Returns E.164 if the row gives a country. Otherwise returns digits, which the tenant's country may complete. */
    public static String phone(String text, @Nullable String country) {
        String number = digits(KeywordParser.plain(text)).replaceFirst("(?<=^\\d{5,15})\\.0$", "");
        return country != null || number.contains("+")
                ? ValueParsers.phone(number, country)
                : number.replaceAll("[ ()./-]", "");
    }

    /** Expands 1.2025550143E+10, but refuses 1.20256E+10: it has lost digits, so it is someone else's number. */
    public static String digits(String text) {
        Matcher parts = ROUNDED.matcher(text);
        if (!parts.matches()) {
            return text;
        }
        String fraction = requireNonNullElse(parts.group(1), "");
        if (fraction.length() != Integer.parseInt(parts.group(2))) {
            throw new InvalidValueException(
                    "has lost digits, because a spreadsheet took it for a number. Format the column as text and export it again");
        }
        return text.charAt(0) + fraction;
    }
}
