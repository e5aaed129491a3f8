package dev.tickler.intake.fields;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import com.google.i18n.phonenumbers.NumberParseException;
import com.google.i18n.phonenumbers.PhoneNumberUtil;
import com.google.i18n.phonenumbers.Phonenumber.PhoneNumber;
import com.sanctionco.jmail.EmailValidator;
import com.sanctionco.jmail.JMail;
import dev.tickler.domain.contract.NormalForm;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Currency;
import java.util.IllformedLocaleException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses single values. An {@link InvalidValueException} says what was expected, and never quotes the input. */
public final class ValueParsers {
    private static final EmailValidator EMAIL = JMail.strictValidator()
            .disallowQuotedIdentifiers()
            .disallowObsoleteWhitespace()
            .withRule(email -> email.comments().isEmpty());
    private static final Pattern TENANT = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]{0,63}");
    private static final Pattern NOT_ONE_LINE = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}]");
    private static final Map<String, String> ZONES =
            ZoneId.getAvailableZoneIds().stream().collect(toMap(id -> id.toLowerCase(Locale.ROOT), id -> id));
    private static final Set<String> LANGUAGES = Set.of(Locale.getISOLanguages());
    private static final Pattern DURATION = Pattern.compile("\\s*(\\d{1,9})\\s*(\\p{Alpha}+)\\s*");

    /** The units, keyed by a pattern for their names. A capital M is refused, because it could mean months. */
    private static final Map<String, Duration> UNITS = Map.of(
            "(?i)ms|milliseconds?", Duration.ofMillis(1),
            "(?i)s|secs?|seconds?", Duration.ofSeconds(1),
            "m|(?i)mins?|minutes?", Duration.ofMinutes(1),
            "(?i)h|hrs?|hours?", Duration.ofHours(1),
            "(?i)d|days?", Duration.ofDays(1),
            "(?i)w|weeks?", Duration.ofDays(7));

    private static final int MIN_YEAR = 1971;
    private static final int MAX_YEAR = 2199;

    private ValueParsers() {}

    public static String tenantId(String text) {
        require(TENANT.matcher(text).matches(), "must be up to 64 letters, digits, dots, hyphens or underscores");
        return text;
    }

    /** Returns the id unchanged. The store applies {@link NormalForm}, unless it already has this spelling. */
    public static String id(String text) {
        require(text.length() <= 200 && !NOT_ONE_LINE.matcher(text).find(), "must be one line of up to 200 characters");
        return text;
    }

    /** Text that may end up in a subject line or a header, so line breaks become spaces. */
    public static String line(String text, int maxLength) {
        require(text.length() <= maxLength, "must be at most " + maxLength + " characters long");
        return NOT_ONE_LINE.matcher(text).replaceAll(" ");
    }

    public static LocalDate date(String text) {
        LocalDate date = orElse("must be a date such as 2027-06-30", () -> LocalDate.parse(text));
        requirePlausible(date.getYear());
        return date;
    }

    public static Instant instant(String text) {
        OffsetDateTime time = orElse(
                "must be a time with its offset, such as 2027-01-02T10:00:00Z", () -> OffsetDateTime.parse(text));
        requirePlausible(time.getYear());
        return time.toInstant();
    }

    public static LocalTime timeOfDay(String text) {
        return orElse(
                        "must be a time of day such as 09:00",
                        () -> LocalTime.parse(text.matches("\\d:.*") ? "0" + text : text))
                .truncatedTo(ChronoUnit.MILLIS);
    }

    public static Period term(String text) {
        String errorMessage = "must be a period of up to 100 years, such as P1Y, P3M or P2W";
        Period period = orElse(errorMessage, () -> Period.parse(text));
        require(
                !period.isZero()
                        && !period.isNegative()
                        && period.toTotalMonths() <= 1200
                        && period.get(ChronoUnit.DAYS) <= 36_600,
                errorMessage);
        return period;
    }

    public static ZoneId zone(String text) {
        return orElse(
                "must be a time zone such as America/Chicago",
                () -> ZoneId.of(ZONES.getOrDefault(text.toLowerCase(Locale.ROOT), text)));
    }

    public static String country(String text) {
        String code = text.toUpperCase(Locale.ROOT);
        require(
                PhoneNumberUtil.getInstance().getSupportedRegions().contains(code),
                "must be a two-letter country code such as US or GB");
        return code;
    }

    public static Locale locale(String text) {
        String errorMessage = "must be a language tag such as en-US or de";
        Locale locale = orElse(
                errorMessage,
                () -> new Locale.Builder()
                        .setLanguageTag(text.replace('_', '-'))
                        .build());
        require(LANGUAGES.contains(locale.getLanguage()), errorMessage);
        return locale;
    }

    public static Currency currency(String text) {
        return orElse("must be a currency code such as USD", () -> Currency.getInstance(text.toUpperCase(Locale.ROOT)));
    }

    public static BigDecimal amount(String text) {
        require(text.matches("-?\\d{1,18}(\\.\\d{1,18})?"), "must be a plain decimal number such as 12000.00");
        return new BigDecimal(text);
    }

    /** A secret goes into an HTTP header, where a line break pasted by mistake would fail every request. */
    public static String secret(String text) {
        require(text.matches("\\p{Graph}+"), "must be plain characters with no spaces or line breaks");
        return text;
    }

    /** Checks the sender of an SMS. */
    public static String smsSender(String text) {
        require(
                text.matches("\\+[1-9]\\d{5,14}|MG\\p{XDigit}{32}|\\d{3,8}|(?=.*[A-Za-z])[A-Za-z0-9 +_&.-]{1,11}"),
                "must be a number such as +12025550100, a Messaging Service SID, a short code or a sender ID");
        return text;
    }

    /** Returns the address in its {@link NormalForm}. */
    public static String email(String text) {
        String address = NormalForm.address(text);
        require(
                address.length() <= 254 && EMAIL.isValid(address),
                "must be one email address, such as billing@example.com");
        require(
                NormalForm.isAscii(address.substring(address.lastIndexOf('@'))),
                "must have a valid international domain name after the @");
        return address;
    }

    /** Returns the number in E.164. Only its length is checked, because libraries lag behind new number ranges. */
    public static String phone(String text, @Nullable String country) {
        require(
                country != null || text.contains("+"),
                "is a national number, so give the country as well, or write it like +12025550143");
        PhoneNumberUtil phones = PhoneNumberUtil.getInstance();
        String errorMessage = "must be a phone number such as +12025550143";
        try {
            PhoneNumber number = phones.parse(NormalForm.text(text), country);
            require(
                    phones.isPossibleNumberWithReason(number) == PhoneNumberUtil.ValidationResult.IS_POSSIBLE,
                    errorMessage);
            return phones.format(number, PhoneNumberUtil.PhoneNumberFormat.E164);
        } catch (NumberParseException e) {
            throw new InvalidValueException(errorMessage);
        }
    }

    /** Returns the choice whose {@code toString()} equals the text. */
    public static <T> T oneOf(List<T> choices, String text) {
        return choices.stream()
                .filter(choice -> choice.toString().equals(text))
                .findFirst()
                .orElseThrow(() -> new InvalidValueException("must be one of "
                        + choices.stream().map(Object::toString).collect(joining(", "))));
    }

    /** Parses a duration such as {@code 2h} or {@code 2 hours}. */
    public static Duration duration(String text) {
        Matcher parts = DURATION.matcher(text);
        String errorMessage = "must be a duration such as 500ms, 10s, 5m, 2h or 7d";
        require(parts.matches(), errorMessage);
        return UNITS.entrySet().stream()
                .filter(unit -> parts.group(2).matches(unit.getKey()))
                .map(unit -> unit.getValue().multipliedBy(Long.parseLong(parts.group(1))))
                .findAny()
                .orElseThrow(() -> new InvalidValueException(errorMessage));
    }

    public static <T> T orElse(String errorMessage, Supplier<T> parser) {
        try {
            return parser.get();
        } catch (DateTimeException | IllegalArgumentException | IllformedLocaleException | ArithmeticException e) {
            throw new InvalidValueException(errorMessage);
        }
    }

    public static void require(boolean condition, String errorMessage) {
        if (!condition) {
            throw new InvalidValueException(errorMessage);
        }
    }

    private static void requirePlausible(int year) {
        require(year >= MIN_YEAR && year <= MAX_YEAR, "must be in the years " + MIN_YEAR + " to " + MAX_YEAR);
    }
}
