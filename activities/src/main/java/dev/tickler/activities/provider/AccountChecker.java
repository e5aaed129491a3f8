package dev.tickler.activities.provider;

import java.time.InstantSource;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** Asks a provider about an account, through the same clients that send. It sends and changes nothing. */
public abstract class AccountChecker {
    /** The provider did not show its settings. The message is safe to print. */
    public static final class UnavailableException extends Exception {
        private static final long serialVersionUID = 1L;

        UnavailableException(String message) {
            super(message);
        }
    }

    protected final Account account;

    protected AccountChecker(Account account) {
        this.account = account;
    }

    public Standing check() {
        try (Wire wire = new Wire(account, InstantSource.system())) {
            return check(wire);
        } catch (MessageLog.Unreadable e) {
            return new Standing.Unusable("nothing answers at " + account.baseUrl());
        }
    }

    protected abstract Standing check(Wire wire);

    protected JsonNode readSettings(Function<Wire, Reply> request) throws UnavailableException {
        try (Wire wire = new Wire(account, InstantSource.system())) {
            Reply reply = request.apply(wire);
            if (!reply.succeeded()) {
                throw new UnavailableException("the provider answers HTTP " + reply.status());
            }
            return reply.json();
        } catch (MessageLog.Unreadable e) {
            throw new UnavailableException("the provider does not answer");
        }
    }

    protected static Standing refused(Reply reply) {
        return new Standing.Unusable(
                reply.status() == 401 ? "the credentials are refused (HTTP 401)" : "it answers HTTP " + reply.status());
    }

    /** The account can send. The result also says whether its message log can be read. */
    protected static Standing usable(boolean trial, MessageLog log) {
        try {
            log.probe();
            return new Standing.Usable(trial, null);
        } catch (MessageLog.Unreadable e) {
            return new Standing.Usable(trial, e.getMessage());
        }
    }
}
