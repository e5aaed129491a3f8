package dev.tickler.starter.stripe;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickler.starter.http.Refusal;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.springframework.http.HttpStatus;

/** Checks a Stripe-Signature header: {@code t=SECONDS,v1=HEX}, with one v1 for each secret while they are rolled. */
final class Signatures {
    private static final Duration TOLERANCE = Duration.ofMinutes(5);
    private static final String ALGORITHM = "HmacSHA256";

    private Signatures() {}

    static void verify(String header, byte[] body, String secret, Instant now) {
        String time = valuesOf("t=", header).findFirst().orElse("");
        byte[] expected = sign(time, body, secret).getBytes(UTF_8);
        if (!time.matches("\\d{1,12}")
                || valuesOf("v1=", header).noneMatch(given -> MessageDigest.isEqual(expected, given.getBytes(UTF_8)))) {
            throw new Refusal(HttpStatus.FORBIDDEN, "The signature is missing or wrong");
        }
        if (Duration.between(Instant.ofEpochSecond(Long.parseLong(time)), now)
                        .abs()
                        .compareTo(TOLERANCE)
                > 0) {
            throw new Refusal(
                    HttpStatus.FORBIDDEN, "The signature's time is more than 5 minutes from this server's clock");
        }
    }

    private static Stream<String> valuesOf(String prefix, String header) {
        return Stream.of(header.split(","))
                .map(String::strip)
                .filter(part -> part.startsWith(prefix))
                .map(part -> part.substring(prefix.length()));
    }

    private static String sign(String time, byte[] body, String secret) {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(new SecretKeySpec(secret.getBytes(UTF_8), ALGORITHM));
            mac.update((time + ".").getBytes(UTF_8));
            return HexFormat.of().formatHex(mac.doFinal(body));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every JDK has " + ALGORITHM, e);
        }
    }
}
