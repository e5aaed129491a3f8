package dev.tickler.simulator;

import static dev.tickler.simulator.VendorClients.ANA;
import static dev.tickler.simulator.VendorClients.BEN;
import static dev.tickler.simulator.VendorClients.PHONE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import com.sendgrid.Method;
import com.twilio.rest.api.v2010.account.Message;
import com.twilio.security.RequestValidator;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.security.KeyFactory;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.time.Duration;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ReceiptsTest extends SimulatorFixture {
    private final Collection<Request> posts = new ConcurrentLinkedQueue<>();
    private final AtomicInteger refusals = new AtomicInteger();
    private final SimulatorServer receiver =
            new SimulatorServer(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), Runnable::run, post -> {
                posts.add(post);
                return Response.empty(refusals.getAndDecrement() > 0 ? 503 : 204);
            });
    private final URI hook = receiver.url().resolve("/hook?key=a%3Ab");
    private final Behaviour withWebhook = Behaviour.DEFAULT.withSendGridWebhook(hook);

    @AfterEach
    void stopReceiver() {
        receiver.close();
    }

    @Test
    void signsSendGridEventsWithThePublishedKey() throws Exception {
        simulator.configure(withWebhook);
        String messageId = VendorClients.header(clients.email(ANA), "X-Message-Id");

        assertThat(awaitEvents(2, "event")).containsExactly("processed", "delivered");
        assertThat(events("idempotency_key")).containsOnly("key-1");
        assertThat(events("sg_message_id")).allMatch(id -> id.startsWith(messageId + "."));
        for (Request post : posts) {
            var key = new X509EncodedKeySpec(Base64.getDecoder().decode(Simulator.SENDGRID_WEBHOOK_KEY));
            var ecdsa = Signature.getInstance("SHA256withECDSA");
            ecdsa.initVerify(KeyFactory.getInstance("EC").generatePublic(key));
            ecdsa.update((post.header("X-Twilio-Email-Event-Webhook-Timestamp") + post.body()).getBytes(UTF_8));
            assertThat(ecdsa.verify(Base64.getDecoder().decode(post.header("X-Twilio-Email-Event-Webhook-Signature"))))
                    .isTrue();
        }
    }

    @Test
    void batchesEventsThatAreDueTogether() throws Exception {
        simulator.configure(withWebhook);
        var mail = VendorClients.mail(ANA);
        IntStream.range(0, 19).forEach(i -> mail.getPersonalization().getFirst().addTo(VendorClients.person(i + BEN)));
        clients.sendGrid(Method.POST, "mail/send", mail.build());

        assertThat(awaitEvents(40, "sg_event_id")).doesNotHaveDuplicates();
        assertThat(posts).hasSizeLessThan(20);
    }

    @Test
    void postsARefusedBatchAgain() throws Exception {
        simulator.configure(withWebhook);
        refusals.set(1);
        clients.email(ANA);

        await().untilAsserted(() ->
                assertThat(events("event")).filteredOn("processed"::equals).hasSize(2));
    }

    @Test
    void repeatsAnEventUnderANewId() throws Exception {
        simulator.configure(withWebhook.withReceiptRepeats(1));
        clients.email(ANA);

        assertThat(awaitEvents(4, "event")).containsExactly("processed", "processed", "delivered", "delivered");
        assertThat(events("sg_event_id")).doesNotHaveDuplicates();
    }

    @Test
    void losesReceipts() throws Exception {
        simulator.configure(withWebhook.withReceiptLoss(1));
        clients.email(ANA);
        simulator.configure(withWebhook);
        clients.email(BEN);

        assertThat(awaitEvents(2, "email")).containsOnly(BEN);
    }

    @Test
    void lagPutsSomeReceiptsOutOfOrder() throws Exception {
        simulator.configure(withWebhook.withReceiptLag(Duration.ofMillis(100)));
        for (int i = 0; i < 10; i++) {
            clients.email(i + ANA);
        }

        List<String> recipients = awaitEvents(20, "email");
        List<String> kinds = events("event");
        assertThat(recipients).anyMatch(to -> kinds.get(recipients.indexOf(to)).equals("delivered"));
    }

    @Test
    void reportsABouncedMailInReceiptsAndLogs() throws Exception {
        simulator.configure(withWebhook);
        simulator.script(Fault.bounce());

        assertThat(clients.email(ANA).getStatusCode()).isEqualTo(202);
        assertThat(awaitEvents(2, "event")).containsExactly("processed", "bounce");
        assertThat(events("type")).containsExactly("bounce");
        assertThat(clients.logged("").getFirst().get("status").asString()).isEqualTo("bounced");
    }

    @Test
    void signsTwilioCallbacksWithoutTheFragment() {
        Message message = VendorClients.sms(PHONE, "Hello")
                .setStatusCallback(URI.create(hook + "#rc=2"))
                .create(clients.twilio);

        assertThat(awaitCallbacks())
                .extracting(form -> form.get("MessageSid"), form -> form.get("MessageStatus"))
                .containsExactly(tuple(message.getSid(), "sent"), tuple(message.getSid(), "delivered"));
        var validator = new RequestValidator(Simulator.TWILIO_AUTH_TOKEN);
        assertThat(posts)
                .allMatch(post -> validator.validate(
                        receiver.url() + post.uri().toString(),
                        FormEncoding.decode(post.body()),
                        post.header("X-Twilio-Signature")));
    }

    @Test
    void doesNotRetryATwilioCallback() {
        refusals.set(1);
        VendorClients.sms(PHONE, "Hello").setStatusCallback(hook).create(clients.twilio);

        assertThat(awaitCallbacks())
                .extracting(form -> form.get("MessageStatus"))
                .containsExactly("sent", "delivered");
    }

    @Test
    void reportsAnUndeliveredMessageInReceiptsAndLogs() {
        simulator.script(Fault.bounce().code(30003));
        VendorClients.sms(PHONE, "Hello").setStatusCallback(hook).create(clients.twilio);

        assertThat(awaitCallbacks().getLast())
                .containsEntry("MessageStatus", "undelivered")
                .containsEntry("ErrorCode", "30003");
        assertThat(Message.reader().firstPage(clients.twilio).getRecords())
                .extracting(Message::getStatus, Message::getErrorCode)
                .containsExactly(tuple(Message.Status.UNDELIVERED, 30003));
    }

    private List<String> events(String field) {
        return posts.stream()
                .flatMap(post -> VendorClients.json(post.body()).findValuesAsString(field).stream())
                .toList();
    }

    private List<String> awaitEvents(int count, String field) {
        return await().until(() -> events(field), values -> values.size() >= count);
    }

    private List<Map<String, String>> awaitCallbacks() {
        await().until(() -> posts.size() >= 2);
        return posts.stream().map(post -> FormEncoding.decode(post.body())).toList();
    }
}
