package dev.tickler.platform.temporal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.tickler.intake.config.InvalidSettingException;
import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.platform.config.Settings;
import io.grpc.netty.shaded.io.grpc.netty.GrpcSslContexts;
import io.grpc.netty.shaded.io.netty.handler.ssl.SslContext;
import io.grpc.netty.shaded.io.netty.handler.ssl.SslContextBuilder;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.ssl.pem.PemContent;

/** Whom to trust as Temporal, and the certificate to show it, if any. */
record TemporalTls(SslContext context, @Nullable String serverName) {
    static final String SWITCH = "TEMPORAL_TLS";

    private static final String SERVER_NAME = "TEMPORAL_TLS_SERVER_NAME";
    private static final String AUTHORITY = "TEMPORAL_TLS_SERVER_CA_CERT";
    private static final String CERTIFICATE = "TEMPORAL_TLS_CLIENT_CERT";
    private static final String KEY = "TEMPORAL_TLS_CLIENT_KEY";

    static final List<String> DETAILS = Stream.concat(
                    Stream.of(SERVER_NAME),
                    Stream.of(AUTHORITY, CERTIFICATE, KEY).flatMap(name -> Stream.of(name + "_PATH", name + "_DATA")))
            .toList();

    /** An API key or any detail turns TLS on. */
    static Optional<TemporalTls> from(Settings settings) {
        Optional<String> detail = DETAILS.stream().filter(settings::has).findFirst();
        boolean on =
                settings.has(SWITCH) ? settings.flag(SWITCH) : detail.isPresent() || settings.has("TEMPORAL_API_KEY");
        if (!on && detail.isPresent()) {
            throw new InvalidSettingException(detail.get() + " is set, but " + SWITCH + " is false.");
        }
        return on
                ? Optional.of(new TemporalTls(
                        contextFrom(settings),
                        settings.parsed(SERVER_NAME, TemporalTls::hostName).orElse(null)))
                : Optional.empty();
    }

    void applyTo(WorkflowServiceStubsOptions.Builder options) {
        options.setSslContext(context);
        if (serverName != null) {
            options.setChannelInitializer(channel -> channel.overrideAuthority(serverName));
        }
    }

    private static SslContext contextFrom(Settings settings) {
        SslContextBuilder context = GrpcSslContexts.forClient();
        pem(settings, AUTHORITY, "a certificate", PemContent::getCertificates).ifPresent(context::trustManager);
        Optional<List<X509Certificate>> chain =
                pem(settings, CERTIFICATE, "a certificate", PemContent::getCertificates);
        Optional<PrivateKey> key =
                pem(settings, KEY, "an unencrypted private key", content -> requireNonNull(content.getPrivateKey()));
        if (chain.isPresent() != key.isPresent()) {
            throw new InvalidSettingException("%s_PATH is not set. A client certificate and its key go together."
                    .formatted(key.isPresent() ? CERTIFICATE : KEY));
        }
        key.ifPresent(present -> context.keyManager(present, chain.orElseThrow()));
        try {
            return context.build();
        } catch (SSLException e) {
            throw new InvalidSettingException("The " + SWITCH + " settings cannot be used: " + e.getMessage());
        }
    }

    private static <T> Optional<T> pem(Settings settings, String name, String what, Function<PemContent, T> reader) {
        if (settings.has(name + "_PATH") && settings.has(name + "_DATA")) {
            throw new InvalidSettingException("Set either " + name + "_PATH or " + name + "_DATA, not both.");
        }
        Function<String, T> parser = text -> {
            try {
                return reader.apply(requireNonNull(PemContent.of(text)));
            } catch (IllegalStateException e) {
                throw new InvalidValueException("must hold " + what + " in PEM form");
            }
        };
        return settings.parsed(name + "_DATA", parser)
                .or(() -> settings.parsed(name + "_PATH", parser.compose(TemporalTls::contentOf)));
    }

    private static String contentOf(String file) {
        try {
            return Files.readString(Path.of(file), ISO_8859_1);
        } catch (IOException e) {
            throw new InvalidValueException("names a file that cannot be read");
        }
    }

    private static String hostName(String name) {
        if (!name.matches("[A-Za-z0-9.-]+")) {
            throw new InvalidValueException("must be a host name");
        }
        return name;
    }
}
