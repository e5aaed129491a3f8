package dev.tickler.starter.http;

import dev.tickler.messages.LinkSigner;
import java.util.Set;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Says which routes have their parameters checked. */
@Configuration(proxyBeanMethods = false)
class ParameterConfiguration implements WebMvcConfigurer {
    private static final String CONSOLE = "/console/**";

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        // Providers and mail scanners add parameters of their own to webhooks and links.
        registry.addInterceptor(new ParameterInterceptor(Set.of()))
                .excludePathPatterns("/webhooks/**", LinkSigner.PATH + "/**", "/error", CONSOLE);
        // Every form of the console has a CSRF token.
        registry.addInterceptor(new ParameterInterceptor(Set.of("_csrf"))).addPathPatterns(CONSOLE);
    }
}
