package dev.tickler.store;

import static java.util.stream.Collectors.joining;

import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractOwner;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.contract.NormalForm;
import dev.tickler.domain.contract.Recipient;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The text by which a contract is found. It is normalised here, because the two databases would each do it differently. */
final class SearchKeywords {
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}");
    private static final Pattern APOSTROPHES = Pattern.compile("[‘’ʼ`´]");
    private static final Pattern PHONE = Pattern.compile("\\+?[\\d\\h\\p{Pd}()./]{7,}");

    /** Letters that Unicode does not split into a plain letter and an accent. */
    private static final Map<String, String> SPECIAL_LETTERS =
            Map.of("ß", "ss", "æ", "ae", "œ", "oe", "ø", "o", "ł", "l", "đ", "d", "ı", "i");

    /** Letters that people write as two on a keyboard that lacks them. */
    private static final Map<String, String> DIGRAPHS = Map.of("ä", "ae", "ö", "oe", "ü", "ue", "ø", "oe", "å", "aa");

    private SearchKeywords() {}

    static String of(Contract contract) {
        Stream<String> personal = Optional.ofNullable(contract.terms()).stream()
                .flatMap(terms -> Stream.concat(
                        namesIn(terms).flatMap(SearchKeywords::spellingsOf),
                        terms.addresses().flatMap(NormalForm::likelySpellings)));
        return Stream.concat(Stream.of(contract.key().contractId()), personal)
                .map(SearchKeywords::plain)
                .distinct()
                .collect(joining("\n"));
    }

    /** A pattern for {@code LIKE ... ESCAPE '!'}. */
    static String containing(String text) {
        return "%" + plain(text).replaceAll("[!%_]", "!$0") + "%";
    }

    /** A phone number is stored as bare digits, however people write it. Other text stays as it is. */
    static String asDialled(String text) {
        String digits = text.replace("(0)", "").replaceAll("\\D", "").replaceFirst("^0+", "");
        return PHONE.matcher(text).matches() && digits.length() >= 6 ? digits : text;
    }

    private static Stream<String> namesIn(ContractTerms terms) {
        return Stream.of(
                        Stream.of(terms.customer()),
                        terms.recipients().stream().map(Recipient::name),
                        Optional.ofNullable(terms.owner()).map(ContractOwner::name).stream())
                .<String>flatMap(names -> names.filter(Objects::nonNull));
    }

    /** Müller is also stored as Mueller, and Mueller as Muller, so that each of the three spellings finds both. */
    private static Stream<String> spellingsOf(String name) {
        String lowerCase = Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
        return Stream.of(name, replaceEach(lowerCase, DIGRAPHS), lowerCase.replaceAll("([aou])e", "$1"));
    }

    private static String plain(String text) {
        String decomposed =
                Normalizer.normalize(APOSTROPHES.matcher(NormalForm.text(text)).replaceAll("'"), Normalizer.Form.NFKD);
        return replaceEach(ACCENTS.matcher(decomposed).replaceAll("").toLowerCase(Locale.ROOT), SPECIAL_LETTERS);
    }

    private static String replaceEach(String text, Map<String, String> replacements) {
        String result = text;
        for (Map.Entry<String, String> replacement : replacements.entrySet()) {
            result = result.replace(replacement.getKey(), replacement.getValue());
        }
        return result;
    }
}
