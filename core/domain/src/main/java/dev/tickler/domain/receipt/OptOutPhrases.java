package dev.tickler.domain.receipt;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toUnmodifiableMap;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Recognises a request for no more texts, in English, German, French and Spanish. Each clause becomes a string with
 * one letter for each word that matters, which a few patterns are matched against. An unknown word usually prevents a
 * match, so "stop the renewal" is left to a person: a wrong opt-out would silence a reminder that someone needs.
 */
final class OptOutPhrases {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");
    private static final String UNKNOWN = "?";

    /** The words, in lower case and without accents or apostrophes, under the letter that stands for them. */
    private static final Map<String, String> LETTER_BY_WORD = index(Map.of(
            // Stop, which needs no object.
            "S", """
                stop stopall unsubscribe unsub opt optout  stopp stoppen abmelden abbestellen aufhoren austragen
                arret arrete arreter arretez stoppez desabonner desabonnez desabonnement desinscrire desinscrivez
                baja basta paren parar pare""",
            // Cancel, which could be about the contract unless it names the texts.
            "C", """
                cancel end quit revoke remove take  beenden  annuler annulez supprimez retirez
                cancelar cancelen deje dejen dejar""",
            // Negation.
            "N", "no not dont never  nicht kein keine keinen nie  ne n pas aucun  nunca",
            // Messages.
            "M", """
                text texts texting message messages messaging sms reminder reminders list contact contacting
                nachricht nachrichten erinnerungen schreiben  texto textos rappels liste contacter contactez
                mensaje mensajes recordatorios lista escriban escribirme""",
            // Send.
            "V", "send sending  senden schicken  envoyer envoyez  enviar enviarme envie envien mandar mandarme manden",
            // Words that change nothing.
            "", """
                please pls plz thanks thank you can could would i id like want to do just now me my us from all any
                this these those the your out off more anymore again further
                bitte danke ich mich mir uns mochte will sie diese die alle von vom mehr weiteren sofort zu
                svp stp s il vous plait merci je veux souhaite m moi de des du la le les ces plus
                por favor gracias quiero deseo darme denme dame dar el los estos mas ya"""));

    private static final Pattern OPT_OUT = Pattern.compile(String.join(
            "|",
            "[MV]*S+[MV]*", // "STOP please", "stop sending these"
            "[SC]V?M.*", // "cancel these reminders", "stop texting me you fools"
            "M+C", // "Nachrichten beenden"
            "N+[MV]+")); // "don't text me again", "keine SMS mehr"

    private static final Pattern CLAUSE_END = Pattern.compile("[.,;:!?\\n]");

    private OptOutPhrases() {}

    static boolean foundIn(String text) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("(?<=\\bdon)['’](?=t)|(?<=\\bi)['’](?=d)", "");
        return CLAUSE_END.splitAsStream(plain).map(OptOutPhrases::lettersOf).anyMatch(OPT_OUT.asMatchPredicate());
    }

    private static String lettersOf(String clause) {
        return WORD.matcher(clause)
                .results()
                .map(word -> LETTER_BY_WORD.getOrDefault(word.group(), UNKNOWN))
                .collect(joining());
    }

    private static Map<String, String> index(Map<String, String> wordsByLetter) {
        return wordsByLetter.entrySet().stream()
                .flatMap(group ->
                        WORD.matcher(group.getValue()).results().map(word -> Map.entry(word.group(), group.getKey())))
                .collect(toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
