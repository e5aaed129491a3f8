package dev.tickler.activities.provider;

/** Carries an error response past a vendor's SDK, which would drop its headers and, if it is not JSON, its status. */
public final class ErrorResponseException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient ProviderResponse response;

    public ErrorResponseException(ProviderResponse response) {
        super("HTTP " + response.status(), null, false, false);
        this.response = response;
    }

    public ProviderResponse response() {
        return response;
    }
}
