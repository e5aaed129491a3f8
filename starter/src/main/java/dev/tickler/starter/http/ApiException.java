package dev.tickler.starter.http;

import static java.util.Objects.requireNonNull;

import dev.tickler.intake.fields.FieldError;
import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.starter.operations.DeclinedException;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.web.ErrorResponseException;

/** A request that is turned down, answered as an RFC 9457 problem that names the cause. */
public final class ApiException extends ErrorResponseException {
    private static final long serialVersionUID = 1L;

    public ApiException(HttpStatus status, String detail) {
        super(status, ProblemDetail.forStatusAndDetail(status, detail), null);
    }

    public static ApiException of(DeclinedException e) {
        HttpStatus status = switch (e.why()) {
            case INVALID -> HttpStatus.BAD_REQUEST;
            case FORBIDDEN -> HttpStatus.FORBIDDEN;
            case NOT_FOUND -> HttpStatus.NOT_FOUND;
            case CONFLICT -> HttpStatus.CONFLICT;
            case UNAVAILABLE -> HttpStatus.SERVICE_UNAVAILABLE;
        };
        return new ApiException(status, requireNonNull(e.getMessage()));
    }

    public static ApiException of(List<FieldError> problems) {
        ApiException refusal = new ApiException(HttpStatus.BAD_REQUEST, FieldError.describe(problems));
        refusal.getBody().setProperty("errors", problems);
        return refusal;
    }

    /** Takes no cause, because Tomcat's exception quotes the value, which can be personal data. */
    static ApiException ofMalformedParameters() {
        return new ApiException(
                HttpStatus.BAD_REQUEST,
                "The parameters cannot be read. Each needs a printable name, and must be percent-encoded UTF-8. Write a percent sign as %25.");
    }

    /** Reads one part of a request, such as a query parameter, and refuses the request if it is bad. */
    public static <T> T unlessValid(String name, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (InvalidValueException e) {
            throw of(List.of(new FieldError(name, requireNonNull(e.getMessage()))));
        }
    }
}
