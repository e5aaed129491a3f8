package dev.tickler.starter.access;

import static java.util.Objects.requireNonNull;

import dev.tickler.starter.http.ApiException;
import org.apache.tomcat.util.buf.EncodedSolidusHandling;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.security.autoconfigure.actuate.web.servlet.EndpointRequest;
import org.springframework.boot.tomcat.TomcatConnectorCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.security.authorization.AuthorizationDecision;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.AnonymousAuthenticationFilter;
import org.springframework.security.web.firewall.HttpFirewall;
import org.springframework.security.web.firewall.StrictHttpFirewall;
import org.springframework.web.servlet.HandlerExceptionResolver;

/** Authenticates the API's requests by their key, and enforces {@link AccessRules} on them. */
@Configuration(proxyBeanMethods = false)
class ApiSecurity {
    private static final String UNAUTHORIZED =
            "The API key is missing, wrong or revoked. Send it as Authorization: Bearer KEY.";
    private static final String FORBIDDEN =
            "This key's role does not allow that. Events need ingest or operate, reading needs read or operate, acting needs operate, and keys need TICKLER_API_KEY.";

    @Bean
    SecurityFilterChain api(
            HttpSecurity http,
            ApiKeyService keys,
            @Qualifier("handlerExceptionResolver") HandlerExceptionResolver resolver) {
        return http.csrf(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                .addFilterBefore(new BearerKeyFilter(keys, resolver), AnonymousAuthenticationFilter.class)
                .authorizeHttpRequests(requests -> {
                    // The endpoints match only on the metrics port.
                    requests.requestMatchers(AccessRules.PUBLIC, EndpointRequest.toAnyEndpoint())
                            .permitAll();
                    requests.anyRequest()
                            .access((authentication, context) -> new AuthorizationDecision(
                                    requireNonNull(authentication.get()).getPrincipal() instanceof Caller caller
                                            && AccessRules.allows(caller, context.getRequest())));
                })
                .exceptionHandling(errors -> {
                    errors.authenticationEntryPoint((request, response, cause) -> {
                        response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
                        resolver.resolveException(
                                request, response, null, new ApiException(HttpStatus.UNAUTHORIZED, UNAUTHORIZED));
                    });
                    errors.accessDeniedHandler((request, response, cause) ->
                            resolver.resolveException(request, response, null, ApiException.forbidden(FORBIDDEN)));
                })
                .build();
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
