package dev.tickler.intake.imports.parsing;

import static java.util.Objects.requireNonNullElse;

import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.intake.fields.ValueParsers;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Addresses, phone numbers and ids as they come out of a spreadsheet. */
public final class ContactParser {
    private static final Pattern WRAPPED_EMAIL = Pattern.compile("(?i)mailto:(.+)|[^<>@]*<([^<>]+)>");
    private static final Pattern ROUNDED = Pattern.compile("\\d(?:[.,](\\d+))?[eE]\\+(\\d{1,2})");

    private ContactParser() {}

    /** Checked, but left for the server to normalise: a row's event id is a hash of this text, and must not change. */
    public static String email(String text) {
        Matcher wrapped = WRAPPED_EMAIL.matcher(text);
        String address = wrapped.matches() ? requireNonNullElse(wrapped.group(1), wrapped.group(2)) : text;
        ValueParsers.email(address);
        return address.toLowerCase(Locale.ROOT);
    }

    /** In E.164 if the row says enough. Otherwise only digits, which the tenant's country may yet complete. */
    public static String phone(String text, @Nullable String country) {
        String number = digits(KeywordParser.plain(text)).replaceFirst("(?<=^\\d{5,15})\\.0$", "");
        return country != null || number.contains("+")
                ? ValueParsers.phone(number, country)
                : number.replaceAll("[ ()./-]", "");
    }

    /** Undoes 1.2025550143E+10, and refuses 1.20256E+10: that would be somebody else's number, or contract. */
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
