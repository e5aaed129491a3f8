package dev.tickler.starter.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickler.starter.access.AccessRules;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.http.ApiException;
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
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Requires a session for the console and a CSRF token with each form, and enforces {@link AccessRules}. */
@Configuration(proxyBeanMethods = false)
class ConsoleSecurity implements WebMvcConfigurer, HandlerInterceptor {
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
                    requests.requestMatchers(AccessRules.PUBLIC).permitAll();
                    requests.anyRequest().authenticated();
                })
                .exceptionHandling(errors -> errors.authenticationEntryPoint(
                        (request, response, cause) -> response.sendRedirect(signInFor(request))))
                .build();
    }

    /** Roles are checked in an interceptor, not in the filter chain, so that a refusal is shown as a console page. */
    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this).addPathPatterns("/console/**");
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        boolean notFound = handler instanceof HandlerMethod method && method.getBeanType() == NotFoundPage.class;
        if (notFound || AccessRules.PUBLIC.matches(request)) {
            return true;
        }
        Caller caller = Caller.current();
        if (!AccessRules.allows(caller, request)) {
            throw ApiException.forbidden("This needs the role %s, and the key %s has %s."
                    .formatted(AccessRules.roleFor(request), caller.name(), caller.role()));
        }
        return true;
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
