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

    protected final ProviderAccount account;

    protected AccountChecker(ProviderAccount account) {
        this.account = account;
    }

    public AccountStatus check() {
        try (SingleAttemptHttpClient http = new SingleAttemptHttpClient(account, InstantSource.system())) {
            return check(http);
        } catch (MessageLog.UnreadableException e) {
            return new AccountStatus.Unusable("nothing answers at " + account.baseUrl());
        }
    }

    protected abstract AccountStatus check(SingleAttemptHttpClient http);

    protected JsonNode readSettings(Function<SingleAttemptHttpClient, ProviderResponse> request)
            throws UnavailableException {
        try (SingleAttemptHttpClient http = new SingleAttemptHttpClient(account, InstantSource.system())) {
            ProviderResponse response = request.apply(http);
            if (!response.succeeded()) {
                throw new UnavailableException("the provider answers HTTP " + response.status());
            }
            return response.json();
        } catch (MessageLog.UnreadableException e) {
            throw new UnavailableException("the provider does not answer");
        }
    }

    protected static AccountStatus refused(ProviderResponse response) {
        return new AccountStatus.Unusable(
                response.status() == 401
                        ? "the credentials are refused (HTTP 401)"
                        : "it answers HTTP " + response.status());
    }

    /** The account can send. The result also says whether its message log can be read. */
    protected static AccountStatus usable(boolean trial, MessageLog log) {
        try {
            log.probe();
            return new AccountStatus.Usable(trial, null);
        } catch (MessageLog.UnreadableException e) {
            return new AccountStatus.Usable(trial, e.getMessage());
        }
    }
}
