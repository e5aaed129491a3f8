package dev.tickler.starter.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickler.starter.access.Caller;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URLEncoder;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.AnonymousAuthenticationFilter;
import org.springframework.security.web.csrf.CookieCsrfTokenRepository;
import org.springframework.security.web.header.writers.ReferrerPolicyHeaderWriter;
import org.springframework.web.filter.OncePerRequestFilter;

/** The console wants a session, and a CSRF token with each form. Each operation checks role and tenant itself. */
@Configuration(proxyBeanMethods = false)
class ConsoleAccess {
    private static final String CONTENT_POLICY =
            "default-src 'none'; style-src 'self'; img-src 'self'; frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

    @Bean
    @Order(1)
    SecurityFilterChain console(HttpSecurity http, SessionCookie cookie) {
        CookieCsrfTokenRepository tokens = new CookieCsrfTokenRepository();
        tokens.setCookieName("tickler-csrf");
        tokens.setCookieCustomizer(cookie::protect);
        return http.securityMatcher("/", "/console/**", "/assets/**")
                .csrf(csrf -> csrf.csrfTokenRepository(tokens))
                .logout(AbstractHttpConfigurer::disable)
                .requestCache(AbstractHttpConfigurer::disable)
                .sessionManagement(AbstractHttpConfigurer::disable)
                .addFilterBefore(signedInBy(cookie), AnonymousAuthenticationFilter.class)
                .headers(headers -> headers.contentSecurityPolicy(policy -> policy.policyDirectives(CONTENT_POLICY))
                        .frameOptions(frames -> frames.sameOrigin())
                        .referrerPolicy(
                                referrer -> referrer.policy(ReferrerPolicyHeaderWriter.ReferrerPolicy.SAME_ORIGIN)))
                .authorizeHttpRequests(requests -> {
                    requests.requestMatchers("/", "/assets/**", "/console/sign-in", "/console/enter")
                            .permitAll();
                    requests.anyRequest().authenticated();
                })
                .exceptionHandling(errors -> errors.authenticationEntryPoint(
                        (request, response, cause) -> response.sendRedirect(signInFor(request))))
                .build();
    }

    private static String signInFor(HttpServletRequest request) {
        return request.getMethod().equals("GET")
                ? "/console/sign-in?next="
                        + URLEncoder.encode(CurrentUrl.of(request).toString(), UTF_8)
                : "/console/sign-in";
    }

    private static OncePerRequestFilter signedInBy(SessionCookie cookie) {
        return new OncePerRequestFilter() {
            @Override
            protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
                    throws ServletException, IOException {
                cookie.holder(request).ifPresent(Caller::signIn);
                chain.doFilter(request, response);
            }
        };
    }
}
