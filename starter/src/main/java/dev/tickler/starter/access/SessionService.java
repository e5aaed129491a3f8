package dev.tickler.starter.access;

import dev.tickler.domain.Hashes;
import dev.tickler.messages.Secrets;
import dev.tickler.store.SessionTokens;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The console's sessions and sign-in links. They are in the database, so every starter knows them. */
@Component
public class SessionService {
    public static final Duration LINK_LIFE = Duration.ofMinutes(15);
    private static final Duration SESSION_TIMEOUT = Duration.ofHours(12);

    private enum Kind {
        SESSION,
        LINK
    }

    private final ApiKeyService keys;
    private final SessionTokens tokens;
    private final InstantSource clock;
    private final String adminKey;

    SessionService(ApiKeyService keys, SessionTokens tokens, AccessProperties access, InstantSource clock) {
        this.keys = keys;
        this.tokens = tokens;
        this.clock = clock;
        this.adminKey = access.adminKey();
    }

    /** Returns the session's secret. */
    public String begin(Caller caller) {
        return issue(Kind.SESSION, caller, SESSION_TIMEOUT);
    }

    /** Looks the key up each time, so that revoking it ends its sessions at once. */
    public Optional<Caller> holderOf(String secret) {
        return tokens.find(hash(Kind.SESSION, secret), clock.instant()).flatMap(keys::named);
    }

    public void end(String secret) {
        tokens.take(hash(Kind.SESSION, secret), clock.instant());
    }

    /** Returns the token for a sign-in link, which can be redeemed once. */
    public String invite(Caller caller) {
        return issue(Kind.LINK, caller, LINK_LIFE);
    }

    public Optional<Caller> redeemLink(String token) {
        return tokens.take(hash(Kind.LINK, token), clock.instant()).flatMap(keys::named);
    }

    private String issue(Kind kind, Caller caller, Duration life) {
        String secret = Secrets.random();
        tokens.add(hash(kind, secret), caller.name(), clock.instant(), life);
        return secret;
    }

    /** The admin key cannot be revoked, only changed. With it in the hash, a change signs everyone out. */
    private String hash(Kind kind, String secret) {
        return Hashes.of(kind.name(), adminKey, secret);
    }
}
