package dev.tickler.starter.console;

import dev.tickler.starter.access.AccessRules;
import dev.tickler.starter.access.ApiKeyService;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.access.SessionService;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

@Controller
class SignInPages {
    /** Allowing any other destination would make the sign-in page an open redirect. */
    private static final Pattern OWN_PAGE = Pattern.compile("/console[\\w/?=&%.+*~@:-]*");

    private final ApiKeyService keys;
    private final SessionService sessions;
    private final SessionCookie cookie;

    SignInPages(ApiKeyService keys, SessionService sessions, SessionCookie cookie) {
        this.keys = keys;
        this.sessions = sessions;
        this.cookie = cookie;
    }

    @GetMapping("/")
    String home() {
        return "redirect:/console";
    }

    @GetMapping("/console/sign-in")
    ModelAndView form(@RequestParam(required = false) @Nullable String next) {
        return new ModelAndView("console/sign-in", "next", destination(next));
    }

    @PostMapping("/console/sign-in")
    ModelAndView withKey(
            @RequestParam(required = false) @Nullable String key,
            @RequestParam(required = false) @Nullable String next,
            HttpServletResponse response) {
        Caller caller = Optional.ofNullable(key).flatMap(keys::holderOf).orElse(null);
        if (caller == null) {
            return refuse("That key is wrong, or has been revoked.", next);
        }
        if (!AccessRules.maySignIn(caller)) {
            return refuse("That key can only send events. The console needs a read or operate key.", next);
        }
        cookie.signIn(caller, response);
        return new ModelAndView("redirect:" + destination(next));
    }

    @GetMapping("/console/enter")
    ModelAndView withLink(
            @RequestParam(required = false) @Nullable String token,
            @AuthenticationPrincipal @Nullable Caller signedIn,
            HttpServletResponse response) {
        Optional<Caller> invited = Optional.ofNullable(token).flatMap(sessions::redeemLink);
        invited.ifPresent(caller -> cookie.signIn(caller, response));
        return invited.isPresent() || signedIn != null
                ? new ModelAndView("redirect:/console")
                : refuse("That link has been used, or has expired. Sign in with an API key.", null);
    }

    @PostMapping("/console/sign-out")
    String signOut(HttpServletRequest request, HttpServletResponse response) {
        cookie.signOut(request, response);
        return "redirect:/console/sign-in";
    }

    private static ModelAndView refuse(String error, @Nullable String next) {
        return new ModelAndView(
                "console/sign-in", Map.of("signInError", error, "next", destination(next)), HttpStatus.FORBIDDEN);
    }

    private static String destination(@Nullable String next) {
        return next != null && OWN_PAGE.matcher(next).matches() ? next : "/console";
    }
}
