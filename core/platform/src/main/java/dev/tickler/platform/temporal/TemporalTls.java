package dev.tickler.platform.temporal;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tickler.intake.config.InvalidSettingException;
import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.intake.fields.ValueParsers;
import dev.tickler.platform.config.SettingParsers;
import dev.tickler.platform.config.Settings;
import io.grpc.netty.shaded.io.grpc.netty.GrpcSslContexts;
import io.grpc.netty.shaded.io.netty.handler.ssl.SslContext;
import io.grpc.netty.shaded.io.netty.handler.ssl.SslContextBuilder;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.ssl.pem.PemContent;

/** The authority that Temporal's certificate must come from, and the client certificate, if there is one. */
record TemporalTls(SslContext context, @Nullable String serverName) {
    private static final String SERVER_NAME = "TEMPORAL_TLS_SERVER_NAME";

    /** PEM text that is given either in {@code NAME_DATA}, or in the file that {@code NAME_PATH} names. */
    private record PemSetting(
            String name, @Nullable String path, @Nullable String data) {
        Stream<String> variablesSet() {
            return Stream.concat(
                    Stream.ofNullable(path).map(set -> name + "_PATH"),
                    Stream.ofNullable(data).map(set -> name + "_DATA"));
        }

        <T> Optional<T> read(String what, Function<PemContent, T> reader) {
            if (path != null && data != null) {
                throw new InvalidSettingException("Set either " + name + "_PATH or " + name + "_DATA, not both.");
            }
            Function<String, T> parser = text -> {
                try {
                    return reader.apply(requireNonNull(PemContent.of(text)));
                } catch (IllegalStateException e) {
                    throw new InvalidValueException("must hold " + what + " in PEM form");
                }
            };
            return Optional.ofNullable(data)
                    .map(text -> Settings.parse(name + "_DATA", text, parser))
                    .or(() -> Optional.ofNullable(path)
                            .map(file ->
                                    Settings.parse(name + "_PATH", file, parser.compose(SettingParsers::contentOf))));
        }
    }

    /** Empty if TLS is off. An API key or any other TLS setting turns it on. */
    static Optional<TemporalTls> from(TemporalProperties given) {
        var authority =
                new PemSetting("TEMPORAL_TLS_SERVER_CA_CERT", given.tlsServerCaCertPath(), given.tlsServerCaCertData());
        var certificate =
                new PemSetting("TEMPORAL_TLS_CLIENT_CERT", given.tlsClientCertPath(), given.tlsClientCertData());
        var key = new PemSetting("TEMPORAL_TLS_CLIENT_KEY", given.tlsClientKeyPath(), given.tlsClientKeyData());
        Optional<String> serverName = Optional.ofNullable(given.tlsServerName())
                .map(name -> Settings.parse(SERVER_NAME, name, TemporalTls::hostName));
        Optional<String> detail = serverName
                .map(set -> SERVER_NAME)
                .or(() -> Stream.of(authority, certificate, key)
                        .flatMap(PemSetting::variablesSet)
                        .findFirst());
        boolean on = requireNonNullElse(given.tls(), detail.isPresent() || given.apiKey() != null);
        if (!on && detail.isPresent()) {
            throw new InvalidSettingException(detail.get() + " is set, but TEMPORAL_TLS is false.");
        }
        return on
                ? Optional.of(new TemporalTls(contextFrom(authority, certificate, key), serverName.orElse(null)))
                : Optional.empty();
    }

    void applyTo(WorkflowServiceStubsOptions.Builder options) {
        options.setSslContext(context);
        if (serverName != null) {
            options.setChannelInitializer(channel -> channel.overrideAuthority(serverName));
        }
    }

    private static SslContext contextFrom(PemSetting authority, PemSetting certificate, PemSetting key) {
        SslContextBuilder context = GrpcSslContexts.forClient();
        authority.read("a certificate", PemContent::getCertificates).ifPresent(context::trustManager);
        Optional<List<X509Certificate>> chain = certificate.read("a certificate", PemContent::getCertificates);
        Optional<PrivateKey> privateKey =
                key.read("an unencrypted private key", content -> requireNonNull(content.getPrivateKey()));
        if (chain.isPresent() != privateKey.isPresent()) {
            throw new InvalidSettingException("%s_PATH is not set. A client certificate and its key go together."
                    .formatted((privateKey.isPresent() ? certificate : key).name()));
        }
        privateKey.ifPresent(present -> context.keyManager(present, chain.orElseThrow()));
        try {
            return context.build();
        } catch (SSLException e) {
            throw new InvalidSettingException("The TEMPORAL_TLS settings cannot be used: " + e.getMessage());
        }
    }

    private static String hostName(String name) {
        ValueParsers.require(name.matches("[A-Za-z0-9.-]+"), "must be a host name");
        return name;
    }
}
