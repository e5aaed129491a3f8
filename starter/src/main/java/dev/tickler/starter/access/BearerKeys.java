package dev.tickler.starter.access;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.HttpHeaders;
import org.springframework.security.authentication.AuthenticationManager;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.AuthenticationException;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.web.filter.OncePerRequestFilter;

/** Signs a request in by the key in its Authorization header. With none, or a wrong one, it stays anonymous. */
final class BearerKeys extends OncePerRequestFilter {
    private static final String SCHEME = "Bearer ";

    private final AuthenticationManager apiKeys;

    BearerKeys(AuthenticationManager apiKeys) {
        this.apiKeys = apiKeys;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        if (header != null && header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
            try {
                String key = header.substring(SCHEME.length()).strip();
                SecurityContextHolder.getContext()
                        .setAuthentication(
                                apiKeys.authenticate(UsernamePasswordAuthenticationToken.unauthenticated(null, key)));
            } catch (AuthenticationException e) {
                SecurityContextHolder.clearContext();
            }
        }
        chain.doFilter(request, response);
    }
}
