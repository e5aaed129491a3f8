package dev.tickler.starter.http;

import static java.util.Objects.requireNonNull;

import dev.tickler.intake.fields.FieldError;
import dev.tickler.intake.fields.InvalidValueException;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.web.ErrorResponseException;

/** A request is refused. The API answers with an RFC 9457 problem, and the console shows the same text. */
public final class ApiException extends ErrorResponseException {
    private static final long serialVersionUID = 1L;

    private final transient List<FieldError> errors;

    public ApiException(HttpStatus status, String detail) {
        this(status, detail, List.of());
    }

    private ApiException(HttpStatus status, String detail, List<FieldError> errors) {
        super(status, ProblemDetail.forStatusAndDetail(status, detail), null);
        this.errors = errors;
    }

    public static ApiException badRequest(String detail) {
        return new ApiException(HttpStatus.BAD_REQUEST, detail);
    }

    public static ApiException forbidden(String detail) {
        return new ApiException(HttpStatus.FORBIDDEN, detail);
    }

    public static ApiException notFound(String detail) {
        return new ApiException(HttpStatus.NOT_FOUND, detail);
    }

    public static ApiException conflict(String detail) {
        return new ApiException(HttpStatus.CONFLICT, detail);
    }

    public static ApiException tooLarge(String detail) {
        return new ApiException(HttpStatus.CONTENT_TOO_LARGE, detail);
    }

    /** The message must be able to follow the field's name, as "must be a number" can. */
    public static ApiException invalid(String field, String message) {
        return invalid(List.of(new FieldError(field, message)));
    }

    public static ApiException invalid(List<FieldError> errors) {
        ApiException exception = new ApiException(HttpStatus.BAD_REQUEST, FieldError.describe(errors), errors);
        exception.getBody().setProperty("errors", errors);
        return exception;
    }

    /** Takes no cause, because Tomcat's exception quotes the value, which can be personal data. */
    static ApiException malformedParameters() {
        return badRequest(
                "The parameters cannot be read. Each needs a printable name, and must be percent-encoded UTF-8. Write a percent sign as %25.");
    }

    /** Parses one part of a request, and refuses the request if the parser throws an {@link InvalidValueException}. */
    public static <S, T> T parse(String field, S input, Function<S, T> parser) {
        try {
            return parser.apply(input);
        } catch (InvalidValueException e) {
            throw invalid(field, requireNonNull(e.getMessage()));
        }
    }

    public static <T> @Nullable T parseIfGiven(String field, @Nullable String text, Function<String, T> parser) {
        return text == null ? null : parse(field, text, parser);
    }

    /** The field whose value was refused, or null if no single field is at fault. */
    public @Nullable String field() {
        return errors.size() == 1 ? errors.getFirst().field() : null;
    }

    @Override
    public String getMessage() {
        return requireNonNull(getBody().getDetail());
    }
}
