package dev.tickler.simulator;

import static dev.tickler.simulator.VendorClients.ANA;
import static dev.tickler.simulator.VendorClients.PHONE;
import static dev.tickler.simulator.VendorClients.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

class ControlsTest extends SimulatorFixture {
    @Test
    void showsTheInboxAsJson() throws Exception {
        clients.email(ANA);
        clients.text("Hello");

        assertThat(inbox("")).isEqualTo(simulator.calls()).hasSize(2);
        assertThat(inbox("?to=" + PHONE)).isEqualTo(simulator.callsTo(PHONE)).hasSize(1);
    }

    @Test
    void scriptsAndClearsAFault() throws Exception {
        clients.http("POST", "/simulator/faults", "{\"status\": 503, \"accept\": true, \"provider\": \"sendgrid\"}");
        clients.email(ANA);
        clients.http("DELETE", "/simulator/faults", "");
        clients.email(ANA);

        assertThat(simulator.calls())
                .extracting(Call::status, Call::accepted)
                .containsExactly(tuple(503, true), tuple(202, true));
    }

    @Test
    void takesAFaultAsJacksonWritesIt() throws Exception {
        Fault fault = Fault.status(429).delayedBy(Duration.ofMillis(1)).to(ANA);
        clients.http("POST", "/simulator/faults", new JsonMapper().writeValueAsString(fault));

        assertThat(clients.email(ANA).getStatusCode()).isEqualTo(429);
    }

    @Test
    void changesOnlyTheBehaviourThatIsNamed() throws Exception {
        Behaviour before =
                Behaviour.DEFAULT.withSendGridWebhook(simulator.url()).withSeed(3);
        simulator.configure(before);

        clients.http("PUT", "/simulator/behaviour", "{\"latency\": \"PT0.05S\", \"receiptLoss\": 1}");

        assertThat(simulator.behaviour())
                .isEqualTo(before.withLatency(Duration.ofMillis(50)).withReceiptLoss(1));
        assertThat(json(clients.http("GET", "/simulator/behaviour", "").body())
                        .get("latency")
                        .asString())
                .isEqualTo("PT0.05S");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            POST | faults    | {"stauts": 500}                    | Unknown field stauts
            POST | faults    | {"status": 99}                     | status must be from 200 to 599
            POST | faults    | {"status": "teapot"}               | Bad value for status
            POST | faults    | {"status": 500, "drop": true}      | exclude each other
            POST | faults    | {"drop": true, "provider": "fax"}  | Bad value for provider
            POST | faults    | {"drop": true, "probability": 2}   | probability must be from 0 to 1
            POST | faults    | {"delay": 500}                     | delay must be an ISO 8601 duration
            POST | faults    | {"delay": "Pause"}                 | Bad value for delay
            POST | faults    | {"times": 1}                       | needs one of
            POST | faults    | []                                 | must be a JSON object
            PUT  | behaviour | {"latency": null}                  | latency must be an ISO 8601 duration
            PUT  | behaviour | {"logLag": "-PT1S"}                | logLag must not be negative
            PUT  | behaviour | {"seed": null}                     | Bad value for seed
            PUT  | behaviour | {"sendGridWebhook": "hook"}        | sendGridWebhook must be an http
            """)
    void namesTheCauseOfARefusal(String method, String resource, String body, String cause) throws Exception {
        var response = clients.http(method, "/simulator/" + resource, body);

        assertThat(response.statusCode()).isEqualTo(400);
        assertThat(response.body()).contains(cause);
    }

    @Test
    void rejectsAnUnknownPathOrMethod() throws Exception {
        assertThat(clients.http("GET", "/v3/templates", "").statusCode()).isEqualTo(404);
        assertThat(clients.http("GET", "/v3/mail/send", "").statusCode()).isEqualTo(405);
    }

    private List<Call> inbox(String query) throws Exception {
        return List.of(new JsonMapper()
                .readValue(clients.http("GET", "/simulator/inbox" + query, "").body(), Call[].class));
    }
}
