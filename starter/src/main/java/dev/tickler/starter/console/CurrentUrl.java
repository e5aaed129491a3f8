package dev.tickler.starter.console;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.HttpServletRequest;
import org.springframework.web.util.UriComponentsBuilder;

/** The URL of the current page. Templates build their paging and export links from it. */
public record CurrentUrl(String path, String query) {
    static CurrentUrl of(HttpServletRequest request) {
        return new CurrentUrl(request.getRequestURI(), requireNonNullElse(request.getQueryString(), ""));
    }

    public String from(String cursor) {
        return UriComponentsBuilder.fromUriString(first())
                .queryParam("cursor", cursor)
                .build()
                .toUriString();
    }

    /** The first page with one parameter changed. The value must be safe in a URL as it is. */
    public String with(String name, Object value) {
        return UriComponentsBuilder.fromUriString(first())
                .replaceQueryParam(name, value)
                .build()
                .toUriString();
    }

    public String first() {
        return UriComponentsBuilder.fromPath(path)
                .query(query)
                .replaceQueryParam("cursor")
                .build()
                .toUriString();
    }

    @Override
    public String toString() {
        return query.isEmpty() ? path : path + "?" + query;
    }
}
