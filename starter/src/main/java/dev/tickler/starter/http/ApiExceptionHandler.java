package dev.tickler.starter.http;

import dev.tickler.intake.fields.FieldError;
import java.util.List;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.transaction.TransactionException;
import org.springframework.web.bind.MethodArgumentNotValidException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.context.request.WebRequest;
import org.springframework.web.servlet.mvc.method.annotation.ResponseEntityExceptionHandler;

/**
 * Answers every failure with an RFC 9457 problem. The base class handles {@link ApiException} and Spring's own
 * exceptions.
 */
@RestControllerAdvice
class ApiExceptionHandler extends ResponseEntityExceptionHandler {
    private static final Logger log = LoggerFactory.getLogger(ApiExceptionHandler.class);

    /** Spring's own answer would not say which parameter it could not read. */
    @Override
    protected ResponseEntity<Object> handleMethodArgumentNotValid(
            MethodArgumentNotValidException e, HttpHeaders headers, HttpStatusCode status, WebRequest request) {
        List<FieldError> problems = e.getFieldErrors().stream()
                .map(error -> new FieldError(error.getField(), "has a value of the wrong type"))
                .toList();
        return ResponseEntity.of(ApiException.invalid(problems).getBody()).build();
    }

    /** Spring can read the parameters while it chooses a handler, which is before any interceptor runs. */
    @ExceptionHandler(InvalidParameterException.class)
    ProblemDetail malformedParameters() {
        return ApiException.malformedParameters().getBody();
    }

    @ExceptionHandler({DataAccessException.class, TransactionException.class})
    ResponseEntity<ProblemDetail> databaseFailed(RuntimeException e) {
        log.warn(
                "A request failed in the database: {}",
                NestedExceptionUtils.getMostSpecificCause(e).toString());
        return ResponseEntity.of(ProblemDetail.forStatusAndDetail(
                        HttpStatus.SERVICE_UNAVAILABLE,
                        "The database is unavailable. Send the request again; repeats are harmless."))
                .header(HttpHeaders.RETRY_AFTER, "2")
                .build();
    }

    @ExceptionHandler
    ProblemDetail failed(RuntimeException e) {
        log.error("A request failed", e);
        return ProblemDetail.forStatusAndDetail(HttpStatus.INTERNAL_SERVER_ERROR, "Tickler failed. Its log says why.");
    }
}
