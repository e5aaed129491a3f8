package dev.tickler.starter.openapi;

import static java.util.Objects.requireNonNull;

import dev.tickler.intake.fields.FieldError;
import dev.tickler.starter.access.Caller;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.util.Json;
import io.swagger.v3.core.util.Yaml31;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.responses.ApiResponse;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Period;
import java.time.ZoneId;
import java.util.Currency;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Completes the OpenAPI description that springdoc generates from the controllers. */
@Configuration(proxyBeanMethods = false)
class OpenApiConfiguration {
    private static final Set<Class<?>> WRITTEN_AS_STRINGS = Set.of(ZoneId.class, Period.class, Currency.class);

    static {
        // The caller comes from the key. Springdoc would otherwise list its fields as query parameters.
        SpringDocUtils.getConfig().addRequestWrapperToIgnore(Caller.class);
    }

    @Bean
    OpenApiCustomizer baseDescription() {
        return api -> {
            OpenAPI base = base();
            api.getComponents().getSchemas().forEach(base.getComponents()::addSchemas);
            api.info(base.getInfo())
                    .servers(base.getServers())
                    .security(base.getSecurity())
                    .components(base.getComponents());
        };
    }

    /** Names each operation after its controller and method, since many share a method name such as "list". */
    @Bean
    OperationCustomizer operationIdsAndErrors() {
        return (operation, handler) -> {
            String subject = handler.getBeanType().getSimpleName().replaceFirst("Api$", "");
            operation.getResponses().addApiResponse("default", new ApiResponse().$ref("Refusal"));
            return operation
                    .tags(List.of(subject))
                    .operationId(handler.getMethod().getName() + subject);
        };
    }

    /** A list that takes {@code format} can answer with CSV too. */
    @Bean
    OperationCustomizer csvExports() {
        return (operation, handler) -> {
            Stream.ofNullable(operation.getParameters())
                    .flatMap(List::stream)
                    .filter(parameter -> "format".equals(parameter.getName()))
                    .forEach(format -> {
                        format.description("csv exports every row, whatever limit and cursor say")
                                .schema(new StringSchema().addEnumItem("json").addEnumItem("csv"));
                        requireNonNull(operation.getResponses().get("200"))
                                .getContent()
                                .addMediaType("text/csv", new MediaType().schema(new StringSchema()));
                    });
            return operation;
        };
    }

    /** The API writes enums and some other types with toString, which Swagger cannot detect. */
    @Bean
    ModelConverter schemaOverrides() {
        return (type, context, rest) -> {
            Class<?> raw = Json.mapper().constructType(type.getType()).getRawClass();
            if (raw == FieldError.class) {
                // Generated clients know the schema by this name, and its module has no Swagger annotations.
                type.name("Problem");
            }
            if (!raw.isEnum() && !WRITTEN_AS_STRINGS.contains(raw)) {
                return rest.hasNext() ? rest.next().resolve(type, context, rest) : null;
            }
            StringSchema text = new StringSchema();
            if (raw.isEnum()) {
                Stream.of(raw.getEnumConstants()).map(Object::toString).forEach(text::addEnumItem);
            }
            return text;
        };
    }

    private static OpenAPI base() {
        try (InputStream base = OpenApiConfiguration.class.getResourceAsStream("base.yaml")) {
            return Yaml31.mapper().readValue(base, OpenAPI.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
