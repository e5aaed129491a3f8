package dev.tickler.starter.console;

import dev.tickler.platform.config.TicklerProperties;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.access.SessionService;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.stereotype.Component;
import org.springframework.web.util.WebUtils;

/** Carries a session in a cookie that scripts cannot read and other sites' forms do not send. */
@Component
class SessionCookie {
    private static final String NAME = "tickler-session";

    private final SessionService sessions;
    private final boolean secure;

    SessionCookie(SessionService sessions, TicklerProperties tickler) {
        this.sessions = sessions;
        this.secure = tickler.publicUrl() != null
                && "https".equals(tickler.publicUrl().getScheme());
    }

    Optional<Caller> holder(HttpServletRequest request) {
        return secretIn(request).flatMap(sessions::holderOf);
    }

    void signIn(Caller caller, HttpServletResponse response) {
        set(ResponseCookie.from(NAME, sessions.begin(caller)), response);
    }

    void signOut(HttpServletRequest request, HttpServletResponse response) {
        secretIn(request).ifPresent(sessions::end);
        set(ResponseCookie.from(NAME, "").maxAge(0), response);
    }

    /** Lax, since under Strict a link to the console from an alert would always arrive signed out. */
    void protect(ResponseCookie.ResponseCookieBuilder cookie) {
        cookie.path("/console").httpOnly(true).sameSite("Lax").secure(secure);
    }

    void set(ResponseCookie.ResponseCookieBuilder cookie, HttpServletResponse response) {
        protect(cookie);
        response.addHeader(HttpHeaders.SET_COOKIE, cookie.build().toString());
    }

    private static Optional<String> secretIn(HttpServletRequest request) {
        return Optional.ofNullable(WebUtils.getCookie(request, NAME)).map(Cookie::getValue);
    }
}
