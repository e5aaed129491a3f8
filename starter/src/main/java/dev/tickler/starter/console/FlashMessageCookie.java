package dev.tickler.starter.console;

import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.http.ResponseCookie;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.util.WebUtils;

/** Carries a message across a redirect. It is shown once, so that a reload or a bookmark does not repeat it. */
@Component
class FlashMessageCookie {
    private static final String NAME = "tickler-notice";
    private static final Duration MAX_AGE = Duration.ofMinutes(1);

    private final SessionCookie cookies;

    FlashMessageCookie(SessionCookie cookies) {
        this.cookies = cookies;
    }

    ModelAndView redirect(String path, FlashMessage message, HttpServletResponse response) {
        cookies.set(ResponseCookie.from(NAME, message.name()).maxAge(MAX_AGE), response);
        return new ModelAndView("redirect:" + path);
    }

    /** Returns the message that the request carries, and deletes the cookie. */
    Optional<FlashMessage> take(HttpServletRequest request, HttpServletResponse response) {
        Cookie cookie = WebUtils.getCookie(request, NAME);
        if (cookie == null) {
            return Optional.empty();
        }
        cookies.set(ResponseCookie.from(NAME, "").maxAge(0), response);
        return Stream.of(FlashMessage.values())
                .filter(message -> message.name().equals(cookie.getValue()))
                .findFirst();
    }
}
