package dev.tickler.starter.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickler.input.Settings;
import dev.tickler.starter.http.Refusal;
import java.security.MessageDigest;
import java.util.List;
import org.apache.tomcat.util.buf.EncodedSolidusHandling;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.tomcat.TomcatConnectorCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.security.authentication.AuthenticationManager;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.AnonymousAuthenticationFilter;
import org.springframework.security.web.firewall.HttpFirewall;
import org.springframework.security.web.firewall.StrictHttpFirewall;
import org.springframework.web.servlet.HandlerExceptionResolver;

/** Who may call what. Everything needs the API key except the probes, and webhooks and links, which check signatures. */
@Configuration(proxyBeanMethods = false)
class Access {
    @Bean
    AuthenticationManager apiKeys(Settings settings) {
        byte[] adminKey = settings.required("TICKLER_API_KEY", "the key that callers of the API must present")
                .getBytes(UTF_8);
        return presented -> {
            if (!MessageDigest.isEqual(
                    String.valueOf(presented.getCredentials()).getBytes(UTF_8), adminKey)) {
                throw new BadCredentialsException("Unknown API key");
            }
            return UsernamePasswordAuthenticationToken.authenticated("admin", null, List.of());
        };
    }

    @Bean
    SecurityFilterChain api(
            HttpSecurity http,
            AuthenticationManager apiKeys,
            @Qualifier("handlerExceptionResolver") HandlerExceptionResolver problems) {
        return http.csrf(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                .addFilterBefore(new BearerKeys(apiKeys), AnonymousAuthenticationFilter.class)
                .authorizeHttpRequests(
                        requests -> requests.requestMatchers("/livez", "/readyz", "/error", "/webhooks/**", "/links/**")
                                .permitAll()
                                .anyRequest()
                                .authenticated())
                .exceptionHandling(errors -> errors.authenticationEntryPoint((request, response, cause) -> {
                    response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
                    problems.resolveException(
                            request,
                            response,
                            null,
                            new Refusal(
                                    HttpStatus.UNAUTHORIZED,
                                    "The API key is missing or wrong. Send it as Authorization: Bearer KEY."));
                }))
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
