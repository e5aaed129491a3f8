package dev.tickler.starter.http;

import static java.util.stream.Collectors.toSet;

import java.lang.reflect.Parameter;
import java.lang.reflect.RecordComponent;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.method.HandlerMethod;

/** Finds the query and form parameters that a handler takes, from its signature. */
public final class DeclaredParameters {
    private DeclaredParameters() {}

    /** The names of its {@code @RequestParam}s, and of its bound records' components. */
    public static Set<String> of(HandlerMethod handler) {
        return Stream.of(handler.getMethod().getParameters())
                .flatMap(DeclaredParameters::namesOf)
                .collect(toSet());
    }

    private static Stream<String> namesOf(Parameter argument) {
        RequestParam declared = AnnotatedElementUtils.findMergedAnnotation(argument, RequestParam.class);
        if (declared != null) {
            return Stream.of(declared.name().isEmpty() ? argument.getName() : declared.name());
        }
        boolean isBoundRecord = argument.getType().isRecord()
                && !argument.isAnnotationPresent(AuthenticationPrincipal.class)
                && !argument.isAnnotationPresent(RequestBody.class);
        return isBoundRecord
                ? Stream.of(argument.getType().getRecordComponents()).map(RecordComponent::getName)
                : Stream.empty();
    }
}
