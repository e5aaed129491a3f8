package dev.tickler.starter.access;

import static java.util.Objects.requireNonNull;

import dev.tickler.domain.access.Role;
import dev.tickler.starter.http.ApiException;
import org.apache.tomcat.util.buf.EncodedSolidusHandling;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.security.autoconfigure.actuate.web.servlet.EndpointRequest;
import org.springframework.boot.tomcat.TomcatConnectorCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpStatus;
import org.springframework.security.authorization.AuthorizationDecision;
import org.springframework.security.authorization.AuthorizationManager;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.access.intercept.RequestAuthorizationContext;
import org.springframework.security.web.authentication.AnonymousAuthenticationFilter;
import org.springframework.security.web.firewall.HttpFirewall;
import org.springframework.security.web.firewall.StrictHttpFirewall;
import org.springframework.web.servlet.HandlerExceptionResolver;

/** Who may call what. A route that is not listed here is closed to every key but the admin's. */
@Configuration(proxyBeanMethods = false)
class AccessRules {
    /** Webhooks and links check signatures of their own. */
    private static final String[] OPEN = {
        "/livez", "/readyz", "/error", "/v1/openapi", "/v1/openapi.yaml", "/webhooks/**", "/links/**"
    };

    private static final String[] READING = {
        "/v1/overview",
        "/v1/upcoming",
        "/v1/contracts",
        "/v1/renewals",
        "/v1/reminders",
        "/v1/dead-letters",
        "/v1/dead-letters/causes",
        "/v1/dead-letters/{id:[0-9a-f]+}",
        "/v1/audit",
        "/v1/replies",
        "/v1/pauses",
        "/v1/tenants/*/contracts/*",
        "/v1/tenants/*/contracts/*/proof",
        "/v1/tenants/*/proof",
        "/v1/tenants/*/suppressions",
        "/v1/tenants/*/suppressions/*",
        "/v1/tenants/*/stripe/waiting"
    };

    private static final String[] ACTING = {
        "/v1/dead-letters/redrive",
        "/v1/dead-letters/discard",
        "/v1/dead-letters/*/redrive",
        "/v1/dead-letters/*/discard",
        "/v1/pause",
        "/v1/resume",
        "/v1/tenants/*/contracts/*/acknowledge",
        "/v1/tenants/*/contracts/*/waive",
        "/v1/tenants/*/contracts/*/reinstate",
        "/v1/tenants/*/pause",
        "/v1/tenants/*/resume"
    };

    private static final String[] REMOVING = {
        "/v1/replies/*", "/v1/tenants/*/contracts/*/personal-data", "/v1/tenants/*/suppressions/*"
    };

    @Bean
    SecurityFilterChain api(
            HttpSecurity http,
            ApiKeyService keys,
            @Qualifier("handlerExceptionResolver") HandlerExceptionResolver problems) {
        return http.csrf(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                .addFilterBefore(new BearerKeyFilter(keys, problems), AnonymousAuthenticationFilter.class)
                .authorizeHttpRequests(requests -> {
                    requests.requestMatchers(HttpMethod.POST, "/v1/events", "/v1/events/batch")
                            .access(role(Role.INGEST));
                    requests.requestMatchers(OPEN).permitAll();
                    // This matches only on the metrics port.
                    requests.requestMatchers(EndpointRequest.toAnyEndpoint()).permitAll();
                    requests.requestMatchers(HttpMethod.POST, "/v1/preview").authenticated();
                    requests.requestMatchers(HttpMethod.GET, READING).access(role(Role.READ));
                    requests.requestMatchers(HttpMethod.POST, ACTING).access(role(Role.OPERATE));
                    requests.requestMatchers(HttpMethod.DELETE, REMOVING).access(role(Role.OPERATE));
                    requests.anyRequest().access(role(Role.ADMIN));
                })
                .exceptionHandling(
                        errors -> errors.authenticationEntryPoint((request, response, cause) -> {
                                    response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
                                    problems.resolveException(
                                            request,
                                            response,
                                            null,
                                            new ApiException(
                                                    HttpStatus.UNAUTHORIZED,
                                                    "The API key is missing, wrong or revoked. Send it as Authorization: Bearer KEY."));
                                })
                                .accessDeniedHandler(
                                        (request, response, cause) -> problems.resolveException(
                                                request,
                                                response,
                                                null,
                                                new ApiException(
                                                        HttpStatus.FORBIDDEN,
                                                        "This key's role does not allow that. Events need ingest or operate, reading needs read or operate, acting needs operate, and keys need TICKLER_API_KEY."))))
                .build();
    }

    private static AuthorizationManager<RequestAuthorizationContext> role(Role needed) {
        return (who, request) -> new AuthorizationDecision(
                requireNonNull(who.get()).getPrincipal() instanceof Caller caller && caller.may(needed));
    }

    /** Contract ids such as 2027/001 appear in paths, encoded. No path is ever used to find a file. */
    @Bean
    HttpFirewall firewall() {
        StrictHttpFirewall firewall = new StrictHttpFirewall();
        firewall.setAllowUrlEncodedSlash(true);
        firewall.setAllowUrlEncodedDoubleSlash(true);
        firewall.setAllowUrlEncodedPercent(true);
        firewall.setAllowUrlEncodedPeriod(true);
        firewall.setAllowSemicolon(true);
        firewall.setAllowBackSlash(true);
        return firewall;
    }

    @Bean
    TomcatConnectorCustomizer encodedSlashes() {
        return connector -> {
            connector.setEncodedSolidusHandling(EncodedSolidusHandling.PASS_THROUGH.getValue());
            connector.setEncodedReverseSolidusHandling(EncodedSolidusHandling.PASS_THROUGH.getValue());
        };
    }
}
