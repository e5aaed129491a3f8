package dev.tickler.starter.stripe;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickler.messages.Secrets;
import dev.tickler.starter.http.ApiException;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.Stream;

/** Checks a Stripe-Signature header: {@code t=SECONDS,v1=HEX}, with one v1 for each secret while they are rolled. */
final class StripeSignatures {
    private static final Duration TOLERANCE = Duration.ofMinutes(5);

    private StripeSignatures() {}

    static void verify(String header, byte[] body, String secret, Instant now) {
        String time = valuesOf("t=", header).findFirst().orElse("");
        byte[] expected =
                Secrets.sign(secret, (time + ".").getBytes(UTF_8), body).getBytes(UTF_8);
        if (!time.matches("\\d{1,12}")
                || valuesOf("v1=", header).noneMatch(given -> MessageDigest.isEqual(expected, given.getBytes(UTF_8)))) {
            throw ApiException.forbidden("The signature is missing or wrong");
        }
        if (Duration.between(Instant.ofEpochSecond(Long.parseLong(time)), now)
                        .abs()
                        .compareTo(TOLERANCE)
                > 0) {
            throw ApiException.forbidden("The signature's time is more than 5 minutes from this server's clock");
        }
    }

    private static Stream<String> valuesOf(String prefix, String header) {
        return Stream.of(header.split(","))
                .map(String::strip)
                .filter(part -> part.startsWith(prefix))
                .map(part -> part.substring(prefix.length()));
    }
}
