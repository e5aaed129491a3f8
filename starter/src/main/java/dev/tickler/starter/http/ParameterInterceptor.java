package dev.tickler.starter.http;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.springframework.security.web.firewall.RequestRejectedException;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/**
 * Refuses a request that has a malformed parameter, or one that its handler does not declare. If it were ignored, a
 * misspelt filter would widen a list or an action, and a misspelt {@code dryRun} would carry the action out.
 *
 * @param alwaysAllowed the parameters that something other than the handler reads
 */
record ParameterInterceptor(Set<String> alwaysAllowed) implements HandlerInterceptor {
    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (handler instanceof HandlerMethod method) {
            refuseUnknown(namesIn(request), new TreeSet<>(DeclaredParameters.of(method)));
        }
        return true;
    }

    private void refuseUnknown(List<String> given, SortedSet<String> declared) {
        for (String name : given) {
            if (!declared.contains(name) && !alwaysAllowed.contains(name)) {
                String known = declared.isEmpty() ? "none" : String.join(", ", declared);
                throw ApiException.invalid(name, "is not a known parameter. This route takes " + known);
            }
        }
    }

    private static List<String> namesIn(HttpServletRequest request) {
        try {
            return Collections.list(request.getParameterNames());
        } catch (InvalidParameterException | RequestRejectedException e) {
            throw ApiException.malformedParameters();
        }
    }
}
