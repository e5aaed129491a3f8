package dev.tickler.cli.output;

import static java.util.stream.Collectors.toMap;

import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** How a command ends. Scripts rely on the numbers. */
public enum ExitCode {
    DONE(0, "Done"),
    FAILED(1, "Failed or refused; the message says why"),
    USAGE_ERROR(2, "A bad option or value"),
    PARTLY_DONE(3, "Done for some, and not for others"),
    NOT_FOUND(4, "No such contract, dead letter or key"),
    NOT_ALLOWED(5, "The API key is missing or wrong, or may not do this"),
    UNAVAILABLE(6, "Tickler, its database or Temporal cannot be reached; try again");

    private final int code;
    private final String meaning;

    ExitCode(int code, String meaning) {
        this.code = code;
        this.meaning = meaning;
    }

    public static ExitCode forHttpStatus(int status) {
        return switch (status) {
            case 400 -> USAGE_ERROR;
            case 401, 403 -> NOT_ALLOWED;
            case 404 -> NOT_FOUND;
            case 502, 503, 504 -> UNAVAILABLE;
            default -> FAILED;
        };
    }

    public static Map<String, String> meanings() {
        return new TreeMap<>(
                Stream.of(values()).collect(toMap(exit -> Integer.toString(exit.code), exit -> exit.meaning)));
    }

    public int code() {
        return code;
    }
}
