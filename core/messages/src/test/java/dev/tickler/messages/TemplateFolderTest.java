package dev.tickler.messages;

import static dev.tickler.domain.SampleContract.contract;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.intake.config.ConfigFile;
import dev.tickler.intake.config.InvalidSettingException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplateFolderTest {
    @TempDir
    Path home;

    @Test
    void prefersTheTenantThenTheStepThenTheLocale() throws IOException {
        List<String> closestFirst = List.of(
                "acme/subject.30d.de-AT.txt",
                "acme/subject.30d.de.txt",
                "acme/subject.30d.txt",
                "acme/subject.de_at.txt",
                "acme/subject.txt",
                "subject.30d.de.txt",
                "subject.30d.txt",
                "subject.de.txt",
                "subject.txt");
        for (String file : closestFirst) {
            write(file, file + "\n");
        }
        for (String other : List.of("other/subject.txt", "acme/subject.7d.txt", "acme/subject.fr.txt", ".DS_Store")) {
            write(other, "not this one");
        }

        for (String file : closestFirst) {
            assertThat(messages().email(contract().speaking("de-AT")).subject()).isEqualTo(file);
            Files.delete(home.resolve("templates").resolve(file));
        }
        assertThat(messages().email(contract().speaking("de-AT")).subject()).startsWith("Vertrag C-101");
    }

    @Test
    void theOwnerNeverGetsWhatWasWrittenForCustomers() throws IOException {
        write("email.txt", "Dear customer");
        write("subject.escalation.txt", "Call\n{{customer}}\n");

        Message escalation = messages().escalation(contract());

        assertThat(escalation.subject()).isEqualTo("Call Example Logistics Ltd");
        assertThat(escalation.text()).contains("Nobody has acknowledged");
    }

    @Test
    void aTemplateInAnotherLanguageGetsThatLanguagesMonths() throws IOException {
        write("subject.it.txt", "Rinnovo il {{renewalDate}}{{#later}}, tra {{daysLeft}} giorni{{/later}}");

        Message email = messages().email(contract().speaking("it-IT"));

        assertThat(email.subject()).isEqualTo("Rinnovo il 30 giugno 2027, tra 30 giorni");
        assertThat(email.text()).contains("June").doesNotContain("giugno");
    }

    @Test
    void aFieldIsEmptyWhereTheContractLacksItAndIsEscapedWhateverTheBraces() throws IOException {
        write(
                "email.html",
                "[{{fields.seats}}]{{^fields.seats}}none{{/fields.seats}} {{{fields.plan}}} {{&fields.plan}}");
        ContractTerms plain = contract().terms();
        ContractTerms terms = new ContractTerms(
                plain.customer(),
                plain.renewalDate(),
                0,
                null,
                plain.timeZone(),
                plain.locale(),
                null,
                plain.recipients(),
                null,
                plain.schedule(),
                plain.policy(),
                Map.of("plan", "<i>"));

        Message email = messages()
                .composer()
                .compose(
                        terms,
                        SampleMessages.remindersOf(contract().emailOnly()).getFirst(),
                        SampleMessages.NEW_YEAR);

        assertThat(email.html()).isEqualTo("[]none &lt;i&gt; &lt;i&gt;");
    }

    @Test
    void aReplacedSmsKeepsItsReference() throws IOException {
        write("sms.txt", "{{customer}} {{when}}\n");

        assertThat(messages().sms(contract().of("Gómez"))).matches("Gómez in 30 days Ref [0-9A-F]{8}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            email.txt             | {{custmer}}                      | uses {{custmer}}, which is not a variable
            acme/email.de.html    | {{#today}}{{dedline}}{{/today}}  | uses {{dedline}}
            sms.txt               | {{^customer}}{{nme}}{{/customer}}| uses {{nme}}
            sms.txt               | {{#hasNotis}}x{{/hasNotis}}      | uses {{hasNotis}}
            sms.txt               | {{customer.length}}              | uses {{customer.length}}
            sms.txt               | {{say.hedline}}                  | uses {{say.hedline}}
            sms.txt               | {{#today}}x                      | is not valid Mustache
            sms.txt               | Hello {{name}                    | has a {{ that is never closed
            sms.txt               | {{>footer}}                      | includes footer
            sms.txt               | ' '                              | is empty
            emial.txt             | x                                | must be named
            subject.html          | x                                | must be named
            email.30.txt          | x                                | must be named
            email.de.30d.txt      | x                                | must be named
            email.txt.bak         | x                                | must be named
            email.xx.txt          | x                                | has the locale xx
            sms.escalation.txt    | x                                | would never be used
            """)
    void aMistakeFailsStartupAndNamesItsFile(String file, String source, String errorMessage) throws IOException {
        write(file, source);

        assertThatThrownBy(this::messages)
                .isInstanceOf(InvalidSettingException.class)
                .hasMessageContaining(file + " " + errorMessage);
    }

    @Test
    void allMistakesAreNamedAtOnce() throws IOException {
        write("amce/email.txt", "x");
        write("acme/de/email.txt", "x");
        write("email.de-AT.txt", "x");
        write("email.de_AT.txt", "x");
        Files.write(home.resolve("templates/sms.txt"), new byte[] {'f', (byte) 0xFC, 'r'});

        assertThatThrownBy(this::messages)
                .hasMessageContainingAll(
                        "amce must be named after a tenant",
                        "acme/de must be named",
                        "email.de_AT.txt is for the same locale",
                        "sms.txt cannot be read as UTF-8");
    }

    private void write(String name, String source) throws IOException {
        Path file = home.resolve("templates").resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, source);
    }

    private SampleMessages messages() throws IOException {
        Path file = Files.writeString(
                home.resolve("tickler.yaml"), "{templates: templates, tenants: {acme: {}, other: {}}}");
        return new SampleMessages(new MessageComposer(ConfigFile.read(file), LinkSigner.NONE, ""));
    }
}
