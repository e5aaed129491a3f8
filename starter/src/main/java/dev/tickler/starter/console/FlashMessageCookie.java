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

/** Carries a notice across a redirect. It is shown once, so that a reload or a bookmark cannot repeat outdated news. */
@Component
class FlashMessageCookie {
    private static final String NAME = "tickler-notice";
    private static final Duration MAX_AGE = Duration.ofMinutes(1);

    private final SessionCookie cookies;

    FlashMessageCookie(SessionCookie cookies) {
        this.cookies = cookies;
    }

    ModelAndView redirect(String path, FlashMessage notice, HttpServletResponse response) {
        cookies.set(ResponseCookie.from(NAME, notice.name()).maxAge(MAX_AGE), response);
        return new ModelAndView("redirect:" + path);
    }

    /** Returns the notice that the request carries, and has the browser forget it. */
    Optional<FlashMessage> take(HttpServletRequest request, HttpServletResponse response) {
        Cookie cookie = WebUtils.getCookie(request, NAME);
        if (cookie == null) {
            return Optional.empty();
        }
        cookies.set(ResponseCookie.from(NAME, "").maxAge(0), response);
        return Stream.of(FlashMessage.values())
                .filter(notice -> notice.name().equals(cookie.getValue()))
                .findFirst();
    }
}
