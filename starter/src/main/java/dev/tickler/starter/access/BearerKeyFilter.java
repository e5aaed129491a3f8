package dev.tickler.starter.access;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpHeaders;
import org.springframework.transaction.TransactionException;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.servlet.HandlerExceptionResolver;

/** Authenticates a request by its Authorization header. Without a valid key, the request stays anonymous. */
final class BearerKeyFilter extends OncePerRequestFilter {
    private static final String SCHEME = "Bearer ";

    private final ApiKeyService keys;
    private final HandlerExceptionResolver resolver;

    BearerKeyFilter(ApiKeyService keys, HandlerExceptionResolver resolver) {
        this.keys = keys;
        this.resolver = resolver;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        if (header != null && header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
            try {
                keys.holderOf(header.substring(SCHEME.length()).strip()).ifPresent(Caller::signIn);
            } catch (DataAccessException | TransactionException e) {
                // Answer 503, not 401: a sender drops its event after a 401, but retries after a 503.
                resolver.resolveException(request, response, null, e);
                return;
            }
        }
        chain.doFilter(request, response);
    }
}
