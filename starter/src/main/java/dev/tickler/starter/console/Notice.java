package dev.tickler.starter.console;

import dev.tickler.domain.Codes;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a page says of the action that led to it. The address names one, so no link can put its own words there. */
enum Notice {
    REDRIVING("The redrive is on its way. Reload in a moment to see how it went."),
    DISCARDING("The discard is on its way. Nothing will be sent."),
    ALREADY_CLOSED("This dead letter was closed already, so nothing was done."),
    QUEUED("The decisions are queued, and are carried out at the pace you chose. Reload to follow them."),
    ERASED("The personal data is erased.");

    private final String words;

    Notice(String words) {
        this.words = words;
    }

    /** Reads the raw query, because the error page must also work when the parameters cannot be decoded. */
    static Optional<String> in(HttpServletRequest request) {
        List<String> query = List.of(Here.of(request).query().split("&", -1));
        return Stream.of(values())
                .filter(notice -> query.contains("done=" + Codes.of(notice)))
                .map(notice -> notice.words)
                .findFirst();
    }

    String at(String path) {
        return "redirect:" + path + "?done=" + Codes.of(this);
    }
}
