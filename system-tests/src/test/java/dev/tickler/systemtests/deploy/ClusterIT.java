package dev.tickler.systemtests.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.cli.run.ResourceScope;
import dev.tickler.cli.run.SimulatorWiring;
import dev.tickler.platform.ApplicationLauncher;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.temporal.TemporalConnection;
import dev.tickler.platform.temporal.TemporalProperties;
import dev.tickler.sandbox.LocalPostgres;
import dev.tickler.sandbox.LocalTemporal;
import dev.tickler.sandbox.Ports;
import dev.tickler.sandbox.TlsProxy;
import dev.tickler.simulator.Simulator;
import dev.tickler.starter.StarterApplication;
import dev.tickler.systemtests.TicklerDriver;
import dev.tickler.worker.WorkerApplication;
import io.grpc.Metadata;
import io.grpc.Server;
import io.grpc.ServerCall;
import io.grpc.ServerCallHandler;
import io.grpc.ServerInterceptor;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.temporal.api.workflowservice.v1.DescribeNamespaceRequest;
import io.temporal.api.workflowservice.v1.WorkflowServiceGrpc;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import okhttp3.tls.HandshakeCertificates;
import okhttp3.tls.HeldCertificate;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the worker and the starter against an external Temporal cluster, which here is the dev server behind TLS. */
class ClusterIT {
    private static final String SERVER_NAME = "temporal.example.com";
    private static final HeldCertificate AUTHORITY =
            new HeldCertificate.Builder().certificateAuthority(0).build();
    private static final HeldCertificate CLIENT =
            new HeldCertificate.Builder().signedBy(AUTHORITY).rsa2048().build();
    private static final HandshakeCertificates SERVER = new HandshakeCertificates.Builder()
            .heldCertificate(new HeldCertificate.Builder()
                    .signedBy(AUTHORITY)
                    .addSubjectAlternativeName(SERVER_NAME)
                    .build())
            .addTrustedCertificate(AUTHORITY.certificate())
            .build();

    @TempDir
    static Path folder;

    @AutoClose
    private static LocalTemporal temporal;

    @AutoClose
    private final ResourceScope resources = ResourceScope.ofThisProcess();

    @BeforeAll
    static void start() {
        temporal = LocalTemporal.onFreePorts(folder, List.of());
    }

    @Test
    void twoStartersAndAWorkerRunOverMutualTls() throws IOException {
        Simulator simulator = resources.keep(Simulator.start());
        int first = Ports.free();
        int second = Ports.free();
        Settings settings = behindTls(true, temporal.address())
                .with(SimulatorWiring.connect(simulator, Ports.url(first)))
                .with(Map.of(
                        "TEMPORAL_TLS_CLIENT_CERT_PATH",
                                Files.writeString(folder.resolve("client.pem"), CLIENT.certificatePem())
                                        .toString(),
                        "TEMPORAL_TLS_CLIENT_KEY_PATH",
                                Files.writeString(folder.resolve("client.key"), CLIENT.privateKeyPkcs1Pem())
                                        .toString(),
                        "TICKLER_DB_URL", LocalPostgres.shared().newDatabase(),
                        "TICKLER_API_KEY", "a-key-for-this-test"));
        resources.keep(ApplicationLauncher.start(settings, WorkerApplication.class));
        List<TicklerDriver> starters = new ArrayList<>();
        for (int port : List.of(first, second)) {
            resources.keep(ApplicationLauncher.start(
                    settings.with(Map.of("TICKLER_PORT", Integer.toString(port))), StarterApplication.class));
            starters.add(new TicklerDriver(new ApiClient(Ports.url(port), "a-key-for-this-test"), simulator));
        }
        TicklerDriver.Customer customer = TicklerDriver.Customer.next();
        SampleEvent event = customer.byBoth(Instant.now());

        assertThat(starters.parallelStream().map(starter -> starter.post(event)))
                .containsExactlyInAnyOrder("accepted", "duplicate");

        starters.getLast().awaitStates(customer, "email delivered", "sms delivered");
        assertThat(simulator.calls()).hasSize(2);
    }

    @Test
    void trustsOnlyTheRightAuthorityAndName() throws IOException {
        Settings settings = behindTls(false, temporal.address());

        assertThat(connectionStatus(settings)).isEqualTo(Status.Code.OK);
        assertThat(connectionStatus(settings.with(Map.of("TEMPORAL_TLS_SERVER_NAME", "other.example.com"))))
                .isEqualTo(Status.Code.UNAVAILABLE);
        assertThat(connectionStatus(settings.with(Map.of("TEMPORAL_TLS_SERVER_CA_CERT_DATA", ""))))
                .isEqualTo(Status.Code.UNAVAILABLE);
    }

    @Test
    void isRejectedWithoutAClientCertificate() throws IOException {
        Settings settings = behindTls(true, temporal.address());

        assertThat(connectionStatus(settings)).isNotEqualTo(Status.Code.OK);
        assertThat(connectionStatus(settings.with(Map.of(
                        "TEMPORAL_TLS_CLIENT_CERT_DATA",
                        CLIENT.certificatePem(),
                        "TEMPORAL_TLS_CLIENT_KEY_DATA",
                        CLIENT.privateKeyPkcs8Pem()))))
                .isEqualTo(Status.Code.OK);
    }

    /** The dev server ignores API keys, so this uses a stub server that records them. */
    @Test
    void presentsAnApiKeyButNotInTheClearUnlessToldTo() throws IOException {
        List<String> presented = new CopyOnWriteArrayList<>();
        Server server = NettyServerBuilder.forAddress(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
                .addService(new WorkflowServiceGrpc.WorkflowServiceImplBase() {})
                .intercept(new ServerInterceptor() {
                    @Override
                    public <Q, A> ServerCall.Listener<Q> interceptCall(
                            ServerCall<Q, A> call, Metadata headers, ServerCallHandler<Q, A> next) {
                        presented.add(headers.get(Metadata.Key.of("authorization", Metadata.ASCII_STRING_MARSHALLER)));
                        return next.startCall(call, headers);
                    }
                })
                .build()
                .start();
        resources.keep(server::shutdownNow);
        String address = Ports.LOOPBACK + ":" + server.getPort();
        Settings direct = new Settings(Map.of("TEMPORAL_ADDRESS", address));

        connectionStatus(direct.with(Map.of("TEMPORAL_API_KEY", "kept")));
        connectionStatus(direct.with(Map.of("TEMPORAL_API_KEY", "plain", "TEMPORAL_TLS", "false")));
        connectionStatus(behindTls(false, address).with(Map.of("TEMPORAL_API_KEY", "secure")));

        assertThat(presented).containsOnly("Bearer plain", "Bearer secure");
    }

    private Settings behindTls(boolean mutual, String backend) throws IOException {
        return new Settings(Map.of(
                "TEMPORAL_ADDRESS",
                        resources
                                .keep(new TlsProxy(SERVER.sslContext(), mutual, backend))
                                .address(),
                "TEMPORAL_TLS_SERVER_CA_CERT_DATA", AUTHORITY.certificatePem(),
                "TEMPORAL_TLS_SERVER_NAME", SERVER_NAME));
    }

    private static Status.Code connectionStatus(Settings settings) {
        try {
            new TemporalConnection(settings.bind(TemporalProperties.class))
                    .ask(temporal -> temporal.service()
                            .describeNamespace(DescribeNamespaceRequest.newBuilder()
                                    .setNamespace(LocalTemporal.NAMESPACE)
                                    .build()));
            return Status.Code.OK;
        } catch (StatusRuntimeException e) {
            return e.getStatus().getCode();
        }
    }
}
