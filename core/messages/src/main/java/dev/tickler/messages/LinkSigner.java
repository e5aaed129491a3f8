package dev.tickler.messages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickler.domain.EnumCodes;
import dev.tickler.domain.reminder.ReminderId;
import java.net.URI;
import java.security.MessageDigest;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Signs links and checks them. A URL holds a purpose, a reminder's id and the signature of both: nothing personal. */
public final class LinkSigner {
    public static final String PATH = "/links";

    static final LinkSigner NONE = new LinkSigner(null, Secrets.random());

    private static final int SIGNATURE_DIGITS = 32;
    private static final Pattern LINK_PATH = Pattern.compile("/(acknowledge|unsubscribe)/([0-9a-f]{32})/[0-9a-f]+");

    private final @Nullable URI publicUrl;
    private final String secret;

    /** With no public URL it creates no links, but it still verifies earlier ones. */
    public LinkSigner(@Nullable URI publicUrl, String secret) {
        this.publicUrl = publicUrl;
        this.secret = secret;
    }

    /** Parses the part of a URL after {@link #PATH}. Empty unless this installation signed it for that purpose. */
    public Optional<Link> verify(String path) {
        Matcher parts = LINK_PATH.matcher(path);
        if (!parts.matches()) {
            return Optional.empty();
        }
        return Optional.of(
                        new Link(EnumCodes.parse(Link.Purpose.class, parts.group(1)), new ReminderId(parts.group(2))))
                .filter(link -> MessageDigest.isEqual(signedPath(link).getBytes(UTF_8), path.getBytes(UTF_8)));
    }

    /** Identifies the installation without revealing its secret. Every copy of its database has the same id. */
    public String installationId() {
        return Secrets.sign(secret, "installation".getBytes(UTF_8)).substring(0, 16);
    }

    Optional<String> urlOf(Link link) {
        return Optional.ofNullable(publicUrl).map(base -> base.toASCIIString() + PATH + signedPath(link));
    }

    private String signedPath(Link link) {
        String path = "/" + link.purpose() + "/" + link.reminder();
        return path + "/" + Secrets.sign(secret, path.getBytes(UTF_8)).substring(0, SIGNATURE_DIGITS);
    }
}
