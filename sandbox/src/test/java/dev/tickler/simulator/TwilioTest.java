package dev.tickler.simulator;

import static dev.tickler.simulator.VendorClients.PHONE;
import static dev.tickler.simulator.VendorClients.SENDER;
import static dev.tickler.simulator.VendorClients.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.twilio.exception.ApiException;
import com.twilio.rest.api.v2010.account.Message;
import com.twilio.type.PhoneNumber;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TwilioTest extends SimulatorFixture {
    @Test
    void acceptsAMessageAndRecordsIt() {
        simulator.configure(Behaviour.DEFAULT.withReceiptLoss(1));
        Message message = VendorClients.sms(PHONE, "Renews soon: 5 € & more")
                .setStatusCallback(simulator.url().resolve("/hook?key=a%3Ab#rc=2"))
                .create(clients.twilio);

        assertThat(message.getStatus()).isEqualTo(Message.Status.QUEUED);
        assertThat(message.getSid()).matches("SM[0-9a-f]{32}");
        assertThat(message.getDateCreated()).isNotNull();
        assertThat(simulator.callsTo(PHONE))
                .extracting(Call::provider, Call::from, Call::text, Call::key, Call::status, Call::messageId)
                .containsExactly(
                        tuple(VendorName.TWILIO, SENDER, "Renews soon: 5 € & more", "a:b", 201, message.getSid()));
    }

    @Test
    void reportsNoSenderYetForAMessagingService() {
        Message message = Message.creator(new PhoneNumber(PHONE), "MG" + "0".repeat(32), "Hello")
                .create(clients.twilio);

        assertThat(message.getStatus()).isEqualTo(Message.Status.ACCEPTED);
        assertThat(message.getFrom()).isNull();
    }

    @Test
    void refusesAWrongTokenAndRecordsTheCall() {
        assertThatThrownBy(() -> new VendorClients(simulator, "wrong", "wrong").text("Hello"))
                .isInstanceOfSatisfying(
                        ApiException.class, e -> assertThat(e.getCode()).isEqualTo(20003));
        assertThat(simulator.calls()).extracting(Call::status, Call::accepted).containsExactly(tuple(401, false));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            21604, From=Acme&Body=a
            21211, To=555&From=Acme&Body=a
            21211, To=%zz&From=Acme&Body=a
            21603, To=%2B12025550143&Body=a
            21602, To=%2B12025550143&From=Acme
            20001, To=%2B12025550143&From=Acme&Body=a&ValidityPeriod=0
            20001, To=%2B12025550143&From=Acme&Body=a&ValidityPeriod=36001
            21609, To=%2B12025550143&From=Acme&Body=a&StatusCallback=hook
            """)
    void refusesAnInvalidMessage(int code, String form) throws Exception {
        var response = clients.twilio("POST", "", form);

        assertThat(response.statusCode()).isEqualTo(400);
        assertThat(json(response.body()).get("code").asInt()).isEqualTo(code);
        assertThat(simulator.calls()).extracting(Call::accepted).containsExactly(false);
    }

    @Test
    void takesABodyOfUpTo1600Characters() {
        assertThat(clients.text("a".repeat(1600)).getNumSegments()).isEqualTo("11");
        assertThatThrownBy(() -> clients.text("a".repeat(1601)))
                .isInstanceOfSatisfying(
                        ApiException.class, e -> assertThat(e.getCode()).isEqualTo(21617));
    }

    @Test
    void pagesDoNotShiftWhenNewMessagesArrive() {
        simulator.configure(Behaviour.DEFAULT.withTwilioPageSize(2));
        List.of("1", "2", "3", "4").forEach(clients::text);
        VendorClients.sms("+12025550144", "to someone else").create(clients.twilio);
        var reader = Message.reader().setTo(new PhoneNumber(PHONE));

        var first = reader.firstPage(clients.twilio);
        clients.text("5");
        var second = reader.nextPage(first, clients.twilio);

        assertThat(first.getRecords()).extracting(Message::getBody).containsExactly("4", "3");
        assertThat(second.getRecords()).extracting(Message::getBody).containsExactly("2", "1");
        assertThat(second.hasNextPage()).isFalse();
    }

    @Test
    void hidesAMessageUntilTheLogCatchesUp() {
        simulator.configure(Behaviour.DEFAULT.withLogLag(Duration.ofHours(1)));
        clients.text("Hello");
        assertThat(Message.reader().read(clients.twilio)).isEmpty();

        simulator.configure(Behaviour.DEFAULT);
        assertThat(Message.reader().firstPage(clients.twilio).getRecords()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"?PageSize=0", "?PageSize=many", "?PageToken=x", "?DateSent=2027-01-01"})
    void refusesInvalidOrUnsupportedListParameters(String query) throws Exception {
        assertThat(clients.twilio("GET", query, "").statusCode()).isEqualTo(400);
    }
}
