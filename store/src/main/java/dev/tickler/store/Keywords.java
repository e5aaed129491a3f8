package dev.tickler.store;

import static java.util.stream.Collectors.joining;

import dev.tickler.domain.contract.Contract;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The text by which a contract is found, with case and accents taken out. The two databases would each do that their own way. */
final class Keywords {
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}");
    private static final Pattern PHONE = Pattern.compile("\\+?[\\d ().-]{7,}");

    private Keywords() {}

    static String of(Contract contract) {
        Stream<String> personal = Optional.ofNullable(contract.terms()).stream()
                .flatMap(terms -> Stream.concat(Stream.of(terms.customer()), terms.addresses()));
        return plain(
                Stream.concat(Stream.of(contract.key().contractId()), personal).collect(joining("\n")));
    }

    /** A pattern for {@code LIKE ... ESCAPE '!'}. */
    static String containing(String text) {
        return "%" + plain(text).replaceAll("[!%_]", "!$0") + "%";
    }

    /** A phone number is stored as bare digits, however people write it. Other text stays as it is. */
    static String asDialled(String text) {
        String digits = text.replaceAll("\\D", "").replaceFirst("^0+", "");
        return PHONE.matcher(text).matches() && digits.length() >= 6 ? digits : text;
    }

    private static String plain(String text) {
        return ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }
}
