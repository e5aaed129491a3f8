package dev.tickler.simulator;

import static dev.tickler.simulator.VendorClients.ANA;
import static dev.tickler.simulator.VendorClients.BEN;
import static dev.tickler.simulator.VendorClients.header;
import static dev.tickler.simulator.VendorClients.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import com.sendgrid.Method;
import com.sendgrid.Response;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class SendGridTest extends SimulatorFixture {
    @Test
    void acceptsAMailAndRecordsIt() throws Exception {
        Instant before = Instant.now();
        Response response = clients.email(ANA);

        assertThat(response.getStatusCode()).isEqualTo(202);
        Instant at = simulator.calls().getFirst().at();
        assertThat(at).isBetween(before, Instant.now());
        assertThat(simulator.calls())
                .containsExactly(new Call(
                        VendorName.SENDGRID,
                        at,
                        ANA,
                        "reminders@example.com",
                        "Renewal",
                        "Soon",
                        "<p>Soon</p>",
                        "key-1",
                        202,
                        true,
                        header(response, "X-Message-Id"),
                        VendorClients.mail(ANA).build()));
    }

    @Test
    void keepsDuplicates() throws Exception {
        clients.email(ANA);
        clients.email(BEN);
        clients.email(ANA);

        assertThat(simulator.calls()).extracting(Call::to).containsExactly(ANA, BEN, ANA);
        assertThat(simulator.callsTo("ANA@example.com"))
                .extracting(Call::messageId)
                .hasSize(2)
                .doesNotHaveDuplicates();
    }

    @Test
    void recordsEveryRecipientOfOneRequest() throws Exception {
        var mail = VendorClients.mail(ANA);
        mail.getPersonalization().getFirst().addBcc(VendorClients.person(BEN));
        clients.sendGrid(Method.POST, "mail/send", mail.build());

        assertThat(simulator.calls()).extracting(Call::to).containsExactly(ANA, BEN);
    }

    @Test
    void refusesAWrongKeyAndRecordsTheCall() throws Exception {
        var unauthorized = new VendorClients(simulator, "wrong", "wrong");

        assertThat(unauthorized.email(ANA).getStatusCode()).isEqualTo(401);
        assertThat(unauthorized.searchLogs("").getStatusCode()).isEqualTo(401);
        assertThat(simulator.calls())
                .extracting(Call::to, Call::status, Call::accepted)
                .containsExactly(tuple(ANA, 401, false));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            personalizations              | {"personalizations": []}
            personalizations.0.to         | {"personalizations": [{}]}
            personalizations.0.to.0.email | {"personalizations": [{"to": [{"email": "ana"}]}]}
            from.email                    | {"from": null}
            subject                       | {"subject": ""}
            content                       | {"content": []}
            content                       | {"content": [{"type": "text/html", "value": "a"}, {"type": "text/plain", "value": "a"}]}
            content.0.value               | {"content": [{"type": "text/plain", "value": ""}]}
            headers                       | {"headers": {"Reply-To": "ben@example.com"}}
            custom_args                   | {"custom_args": {"attempt": 1}}
            attachments.0.filename        | {"attachments": [{"content": "YQ=="}]}
            attachments.0.content         | {"attachments": [{"content": "not Base64", "filename": "a.ics"}]}
            """)
    void namesTheFieldOfAnInvalidMail(String field, String change) throws Exception {
        Response response = sendChanged(change);

        assertThat(response.getStatusCode()).isEqualTo(400);
        assertThat(json(response.getBody()).findValuesAsString("field")).containsExactly(field);
        assertThat(simulator.calls()).extracting(Call::status, Call::accepted).containsExactly(tuple(400, false));
    }

    @Test
    void recordsARequestThatIsNotJson() throws Exception {
        assertThat(clients.sendGrid(Method.POST, "mail/send", "{").getStatusCode())
                .isEqualTo(400);
        assertThat(simulator.calls()).extracting(Call::request).containsExactly("{");
    }

    @Test
    void onlyValidatesInSandboxMode() throws Exception {
        sendChanged("{\"mail_settings\": {\"sandbox_mode\": {\"enable\": true}}}");

        assertThat(simulator.calls()).extracting(Call::status, Call::accepted).containsExactly(tuple(200, false));
    }

    @Test
    void findsAMailInTheLogsAndShowsItsCustomArguments() throws Exception {
        String messageId = header(clients.email("o'neil@example.com"), "X-Message-Id");
        clients.email(BEN);

        List<JsonNode> found = clients.logged("to_email = 'o\\'neil@example.com'");
        assertThat(found).hasSize(1).isEqualTo(clients.logged("to_email=\"o'neil@example.com\""));
        String id = found.getFirst().get("sg_message_id").asString();
        assertThat(id).startsWith(messageId + ".");

        JsonNode details = json(clients.sendGrid(Method.GET, "logs/" + id, "").getBody());
        assertThat(details.at("/custom_args/idempotency_key").asString()).isEqualTo("key-1");
        assertThat(details.findValuesAsString("event")).containsExactly("processed", "delivered");
        assertThat(clients.sendGrid(Method.GET, "logs/" + messageId, "").getStatusCode())
                .isEqualTo(404);
    }

    @Test
    void listsTheNewestFirstUpToTheLimit() throws Exception {
        clients.email(ANA);
        clients.email(BEN);

        JsonNode page =
                json(clients.sendGrid(Method.POST, "logs", "{\"limit\": 1}").getBody());
        assertThat(page.findValuesAsString("to_email")).containsExactly(BEN);
        assertThat(clients.sendGrid(Method.POST, "logs", "{\"limit\": 1001}").getStatusCode())
                .isEqualTo(400);
    }

    @ParameterizedTest
    @CsvSource({">=, 1", ">, 0", "<=, 1", "<, 0"})
    void filtersOnTheWholeSecondsThatItShows(String operator, int hits) throws Exception {
        clients.email(ANA);
        String made =
                clients.logged("").getFirst().get("sg_message_id_created_at").asString();

        assertThat(clients.logged("to_email = '%s' AND sg_message_id_created_at %s TIMESTAMP \"%s\""
                        .formatted(ANA, operator, made)))
                .hasSize(hits);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "unique_args['idempotency_key'] = 'key-1'",
                "to_email = 'a@example.com' OR to_email = 'b@example.com'",
                "(to_email = 'a@example.com')",
                "to_email = 'a@example.com' AND ",
                "sg_message_id_created_at > TIMESTAMP \"yesterday\""
            })
    void refusesAQueryOutsideTheGrammar(String query) throws Exception {
        assertThat(clients.searchLogs(query).getStatusCode()).isEqualTo(400);
    }

    @Test
    void hidesAMailUntilTheLogCatchesUp() throws Exception {
        simulator.configure(Behaviour.DEFAULT.withLogLag(Duration.ofHours(1)));
        clients.email(ANA);
        assertThat(clients.logged("")).isEmpty();

        simulator.configure(Behaviour.DEFAULT.withLogLag(Duration.ofMillis(50)));
        await().untilAsserted(() -> assertThat(clients.logged("")).hasSize(1));
    }

    private Response sendChanged(String change) throws IOException {
        ObjectNode mail = SimulatorJson.requireObject(VendorClients.mail(ANA).build())
                .setAll(SimulatorJson.requireObject(change));
        return clients.sendGrid(Method.POST, "mail/send", mail.toString());
    }
}
