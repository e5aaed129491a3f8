package dev.tickler.starter.access;

import dev.tickler.domain.access.Role;
import jakarta.servlet.http.HttpServletRequest;
import java.util.ArrayList;
import java.util.List;
import org.springframework.http.HttpMethod;
import org.springframework.security.web.servlet.util.matcher.PathPatternRequestMatcher;
import org.springframework.security.web.util.matcher.OrRequestMatcher;
import org.springframework.security.web.util.matcher.RequestMatcher;

/**
 * Which role may call which route, in the API and in the console. A route that is not listed is closed to every key
 * but the admin key. A key can also be limited to one tenant, which {@link Caller} enforces.
 */
public final class AccessRules {
    /** These need no key. Webhooks and links check their own signatures. */
    public static final RequestMatcher PUBLIC = routes("""
            * /livez /readyz /error /v1/openapi /v1/openapi.yaml /webhooks/** /links/**
            * / /assets/** /console/sign-in /console/enter""");

    private static final RequestMatcher ANY_KEY = routes("POST /v1/preview");

    private static final RequestMatcher INGEST = routes("POST /v1/events /v1/events/batch");

    private static final RequestMatcher READ = routes("""
            GET /v1/overview /v1/upcoming /v1/pauses /v1/audit /v1/replies /v1/renewals /v1/reminders
            GET /v1/contracts /v1/tenants/*/contracts/* /v1/tenants/*/contracts/*/proof /v1/tenants/*/proof
            GET /v1/dead-letters /v1/dead-letters/causes /v1/dead-letters/{id:[0-9a-f]+}
            GET /v1/tenants/*/suppressions /v1/tenants/*/suppressions/* /v1/tenants/*/stripe/waiting
            GET,HEAD /console /console/ /console/audit /console/replies /console/renewals /console/reminders
            GET,HEAD /console/contracts /console/contracts/show /console/contracts/proof
            GET,HEAD /console/dead-letters /console/dead-letters/*
            POST /console/sign-out""");

    private static final RequestMatcher OPERATE = routes("""
            POST /v1/pause /v1/resume /v1/tenants/*/pause /v1/tenants/*/resume
            POST /v1/dead-letters/redrive /v1/dead-letters/discard
            POST /v1/dead-letters/*/redrive /v1/dead-letters/*/discard
            POST /v1/tenants/*/contracts/*/acknowledge /v1/tenants/*/contracts/*/waive
            POST /v1/tenants/*/contracts/*/reinstate
            DELETE /v1/tenants/*/contracts/*/personal-data /v1/tenants/*/suppressions/* /v1/replies/*
            GET,HEAD /console/dead-letters/bulk
            POST /console/pause /console/resume /console/dead-letters/*
            POST /console/contracts/acknowledge /console/contracts/waive
            POST /console/contracts/erase /console/contracts/reinstate""");

    private AccessRules() {}

    public static boolean allows(Caller caller, HttpServletRequest request) {
        return ANY_KEY.matches(request) || caller.has(roleFor(request));
    }

    public static boolean maySignIn(Caller caller) {
        return caller.has(Role.READ);
    }

    /** OPERATE comes first, because the console's page for bulk decisions also matches a pattern of READ. */
    public static Role roleFor(HttpServletRequest request) {
        if (OPERATE.matches(request)) {
            return Role.OPERATE;
        }
        if (READ.matches(request)) {
            return Role.READ;
        }
        return INGEST.matches(request) ? Role.INGEST : Role.ADMIN;
    }

    /** Each line has the HTTP methods, or {@code *} for all of them, and then the path patterns. */
    private static RequestMatcher routes(String table) {
        List<RequestMatcher> routes = new ArrayList<>();
        for (String line : table.lines().toList()) {
            List<String> words = List.of(line.split(" "));
            for (String name : words.getFirst().split(",", -1)) {
                HttpMethod method = name.equals("*") ? null : HttpMethod.valueOf(name);
                words.stream().skip(1).forEach(path -> routes.add(PathPatternRequestMatcher.pathPattern(method, path)));
            }
        }
        return new OrRequestMatcher(routes);
    }
}
