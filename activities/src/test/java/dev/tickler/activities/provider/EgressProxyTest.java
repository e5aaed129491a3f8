package dev.tickler.activities.provider;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.reminder.Outcome;
import dev.tickler.sandbox.ForwardProxy;
import dev.tickler.sandbox.Ports;
import dev.tickler.sandbox.TlsProxy;
import dev.tickler.simulator.Fault;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.time.Duration;
import okhttp3.tls.HandshakeCertificates;
import okhttp3.tls.HeldCertificate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sends with the JVM's proxy settings pointing at a real forward proxy. */
class EgressProxyTest extends ProviderTestBase {
    private static final HeldCertificate CERTIFICATE = new HeldCertificate.Builder()
            .addSubjectAlternativeName(Ports.LOOPBACK)
            .build();

    @TempDir
    Path folder;

    @AutoClose
    private TlsProxy https;

    @BeforeEach
    void serveTheSimulatorOverHttps() throws IOException, GeneralSecurityException {
        https = new TlsProxy(
                new HandshakeCertificates.Builder()
                        .heldCertificate(CERTIFICATE)
                        .build()
                        .sslContext(),
                false,
                simulator.url().getAuthority());
        KeyStore trusted = KeyStore.getInstance("JKS");
        trusted.load(null, null);
        trusted.setCertificateEntry("simulator", CERTIFICATE.certificate());
        Path file = folder.resolve("trusted.jks");
        try (OutputStream out = Files.newOutputStream(file)) {
            trusted.store(out, new char[0]);
        }
        System.setProperty("javax.net.ssl.trustStore", file.toString());
    }

    @AfterEach
    void forgetTheCertificate() {
        System.clearProperty("javax.net.ssl.trustStore");
    }

    @Test
    void sendsOverPlainHttp() throws IOException {
        try (ForwardProxy proxy = new ForwardProxy(folder)) {
            assertThat(send(reminder("C-1"))).isInstanceOf(Outcome.Accepted.class);

            assertThat(proxy.requests()).singleElement().asString().startsWith("POST " + simulator.url());
            assertThat(simulator.calls()).hasSize(1);
        }
    }

    @Test
    void sendsAndReadsTheLogThroughATunnel() throws IOException {
        useHttps(TIMEOUT);
        try (ForwardProxy proxy = new ForwardProxy(folder)) {
            assertThat(send(reminder("C-1"))).isInstanceOf(Outcome.Accepted.class);
            assertThat(provider.log().messagesOf(reminder("C-1"))).hasSize(1);

            assertThat(proxy.requests()).containsOnly("CONNECT " + https.address() + " HTTP/1.1");
            assertThat(simulator.calls()).hasSize(1);
        }
    }

    @Test
    void makesOnePostWhenTheReplyIsLostInATunnel() throws IOException {
        useHttps(TIMEOUT);
        simulator.script(Fault.dropReply().afterAccepting());
        try (ForwardProxy proxy = new ForwardProxy(folder)) {
            assertThat(send(reminder("C-1"))).isInstanceOf(Outcome.Unknown.class);

            assertThat(proxy.requests()).hasSize(1);
            assertThat(simulator.calls()).hasSize(1);
        }
    }

    @ParameterizedTest
    @CsvSource({"ConnectPort 443, 403", "BasicAuth user password, 407"})
    void knowsThatNothingWasSentWhenTheProxyRefusesATunnel(String rule, int status) throws IOException {
        useHttps(TIMEOUT);
        try (ForwardProxy proxy = new ForwardProxy(folder, rule)) {
            Outcome outcome = send(reminder("C-1"));

            assertThat(outcome).isInstanceOf(Outcome.NotSent.class);
            assertThat(outcome.answer()).contains("proxy", "HTTP " + status);
            assertThat(proxy.requests()).hasSize(1);
            assertThat(simulator.calls()).isEmpty();
        }
    }

    /** The proxy answers with a 5xx status, which from the provider would mean an unknown outcome. */
    @Test
    void knowsThatNothingWasSentWhenTheProxyCannotReachTheProvider() throws IOException {
        useHttps(TIMEOUT);
        https.close();
        try (ForwardProxy proxy = new ForwardProxy(folder)) {
            assertThat(send(reminder("C-1"))).isInstanceOf(Outcome.NotSent.class);
            assertThat(proxy.requests()).hasSize(1);
        }
    }

    @Test
    void knowsThatNothingWasSentWhenTheProxyIsDown() throws IOException {
        try (ForwardProxy proxy = new ForwardProxy(folder)) {
            proxy.stop();

            assertThat(send(reminder("C-1"))).isInstanceOf(Outcome.NotSent.class);
            useHttps(TIMEOUT);
            assertThat(send(reminder("C-1"))).isInstanceOf(Outcome.NotSent.class);
            assertThat(simulator.calls()).isEmpty();
        }
    }

    @Test
    void stopsWaitingForAProxyThatDoesNotAnswer() throws IOException {
        useHttps(Duration.ofMillis(300));
        try (ForwardProxy proxy = new ForwardProxy(folder)) {
            proxy.freeze();

            assertThat(send(reminder("C-1"))).isInstanceOf(Outcome.NotSent.class);
            assertThat(simulator.calls()).isEmpty();
        }
    }

    @Test
    void goesStraightToAHostThatIsExempt() throws IOException {
        try (ForwardProxy proxy = new ForwardProxy(folder)) {
            System.setProperty("http.nonProxyHosts", Ports.LOOPBACK);

            assertThat(send(reminder("C-1"))).isInstanceOf(Outcome.Accepted.class);
            assertThat(proxy.requests()).isEmpty();
        }
    }

    private void useHttps(Duration timeout) {
        provider.close();
        provider = provider(URI.create("https://" + https.address()), timeout, "");
    }
}
