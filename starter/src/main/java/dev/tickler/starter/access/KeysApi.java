package dev.tickler.starter.access;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tickler.domain.access.Role;
import dev.tickler.intake.fields.JsonField;
import dev.tickler.intake.fields.ValueParsers;
import dev.tickler.starter.http.ApiException;
import dev.tickler.starter.http.RequestBodies;
import dev.tickler.starter.listing.Page;
import dev.tickler.store.ApiKeyRepository;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.util.unit.DataSize;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/v1/keys")
class KeysApi {
    private static final List<Role> ROLES = List.of(Role.INGEST, Role.READ, Role.OPERATE);

    record KeyRequest(String name, Role role, @Nullable String tenantId) {}

    record NewKey(@JsonUnwrapped ApiKeyRepository.Key facts, String key) {}

    private final RequestBodies bodies;
    private final ApiKeyService keys;

    KeysApi(ApiKeyService keys, RequestBodies bodies) {
        this.bodies = bodies;
        this.keys = keys;
    }

    @GetMapping
    @Operation(summary = "List the named keys")
    Page<ApiKeyRepository.Key> list() {
        return new Page<>(keys.list(), null);
    }

    @PostMapping(consumes = MediaType.APPLICATION_JSON_VALUE)
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(
            summary = "Create a key; the answer is the only place that shows it",
            requestBody =
                    @RequestBody(
                            required = true,
                            content = @Content(schema = @Schema(implementation = KeyRequest.class))))
    NewKey create(@AuthenticationPrincipal Caller caller, HttpServletRequest request) {
        JsonField body = JsonField.root(bodies.json(request, DataSize.ofMegabytes(1)));
        KeyRequest wanted = body.required()
                .object(KeysApi::read)
                .filter(read -> body.problems().isEmpty())
                .orElseThrow(() -> ApiException.invalid(body.problems()));
        ApiKeyService.Issued issued = keys.issue(caller, wanted.name(), wanted.role(), wanted.tenantId());
        return new NewKey(issued.key(), issued.secret());
    }

    @DeleteMapping("/{name}")
    @Operation(summary = "Revoke a key")
    ApiKeyRepository.Key revoke(@AuthenticationPrincipal Caller caller, @PathVariable String name) {
        return keys.revoke(caller, name);
    }

    private static Optional<KeyRequest> read(JsonField body) {
        Optional<String> name = body.get("name").required().text(text -> text);
        Optional<Role> role = body.get("role").required().text(text -> ValueParsers.oneOf(ROLES, text));
        JsonField tenant = body.get("tenantId");
        if (tenant.isBlank()) {
            // A script's unset variable gives a blank, which must not create a key for every tenant.
            tenant.addProblem("is blank; leave it out to get a key for every tenant");
        }
        String tenantId = tenant.text(ValueParsers::tenantId).orElse(null);
        return name.flatMap(given -> role.map(known -> new KeyRequest(given, known, tenantId)));
    }
}
