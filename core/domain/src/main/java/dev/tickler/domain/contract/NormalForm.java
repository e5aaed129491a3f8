package dev.tickler.domain.contract;

import com.ibm.icu.text.IDNA;
import com.ibm.icu.text.UnicodeSet;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The one spelling in which addresses and ids are stored and compared. These methods accept any text and do not check
 * that it is valid.
 */
public final class NormalForm {
    private static final UnicodeSet INVISIBLE = new UnicodeSet("[[:Cf:][:Default_Ignorable_Code_Point:]]").freeze();

    /** In Persian and Indic domains, the zero-width joiner and non-joiner are part of the name. */
    private static final UnicodeSet INVISIBLE_EXCEPT_JOINERS =
            INVISIBLE.cloneAsThawed().remove(0x200C, 0x200D).freeze();

    private static final Pattern SPACE = Pattern.compile("\\h");
    private static final int MAX_DOMAIN_LENGTH = 253;

    /** {@code java.net.IDN} follows the older standard, and turns straße.example into another domain, strasse.example. */
    private static final IDNA UTS_46 = IDNA.getUTS46Instance(IDNA.NONTRANSITIONAL_TO_ASCII
            | IDNA.NONTRANSITIONAL_TO_UNICODE
            | IDNA.USE_STD3_RULES
            | IDNA.CHECK_CONTEXTJ);

    private NormalForm() {}

    /** In NFC, without invisible characters, and with plain spaces, none of them at either end. */
    public static String text(String text) {
        return without(INVISIBLE, text);
    }

    /** An id that consists only of invisible characters is left as it is, because an id cannot be empty. */
    public static String id(String id) {
        String normal = text(id);
        return normal.isEmpty() ? id : normal;
    }

    /** An email address in lower case with its domain in punycode. A phone number in E.164 stays as it is. */
    public static String address(String address) {
        int domainStart = address.lastIndexOf('@') + 1;
        if (domainStart == 0 || isAscii(address)) {
            return lowerCase(address);
        }
        String domain = address.substring(domainStart);
        return lowerCase(address.substring(0, domainStart))
                + punycode(without(INVISIBLE_EXCEPT_JOINERS, domain))
                        .or(() -> punycode(text(domain)))
                        .orElseGet(() -> lowerCase(domain));
    }

    /**
     * An address in normal form, followed by its composed and decomposed Unicode spellings. Release 0.1.0 hashed
     * addresses as they were written, so one of its hashes can only be recognised by trying these.
     */
    public static Stream<String> likelySpellings(String address) {
        if (isAscii(address) && !address.contains("xn--")) {
            return Stream.of(address);
        }
        int domainStart = address.lastIndexOf('@') + 1;
        String domain = address.substring(domainStart);
        String unicode = UTS_46.nameToUnicode(domain, new StringBuilder(), new IDNA.Info())
                .toString();
        return Stream.of(domain, unicode)
                .map(address.substring(0, domainStart)::concat)
                .flatMap(spelling -> Stream.of(spelling, Normalizer.normalize(spelling, Normalizer.Form.NFD)))
                .distinct();
    }

    private static Optional<String> punycode(String domain) {
        if (domain.length() > MAX_DOMAIN_LENGTH) {
            return Optional.empty();
        }
        IDNA.Info info = new IDNA.Info();
        String ascii = UTS_46.nameToASCII(domain, new StringBuilder(), info).toString();
        return info.hasErrors() ? Optional.empty() : Optional.of(ascii);
    }

    /** A lower-case letter can compose with an accent that its capital could not, so this normalises twice. */
    private static String lowerCase(String text) {
        return text(text(text).toLowerCase(Locale.ROOT));
    }

    private static String without(UnicodeSet unwanted, String text) {
        if (isAscii(text)) {
            return text.strip();
        }
        StringBuilder kept = new StringBuilder();
        text.codePoints().filter(c -> !unwanted.contains(c)).forEach(kept::appendCodePoint);
        return Normalizer.normalize(SPACE.matcher(kept).replaceAll(" "), Normalizer.Form.NFC)
                .strip();
    }

    public static boolean isAscii(String text) {
        return text.chars().allMatch(c -> c < 128);
    }
}
