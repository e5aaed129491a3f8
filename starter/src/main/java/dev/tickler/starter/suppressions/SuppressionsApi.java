package dev.tickler.starter.suppressions;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickler.input.Values;
import dev.tickler.starter.http.Refusal;
import dev.tickler.store.Store;
import dev.tickler.store.Suppressions;
import dev.tickler.store.Suppressions.Suppression;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Shows an operator whom a tenant does not write to, and lifts that when the person asks for it. */
@RestController
@RequestMapping("/v1/tenants/{tenant}/suppressions")
class SuppressionsApi {
    private static final int LARGEST_PAGE = 1000;

    /** @param next goes in {@code ?cursor=} to get the following page; null on the last */
    record Page(List<Suppression> items, @Nullable String next) {}

    private final Suppressions suppressions;

    SuppressionsApi(Store store) {
        this.suppressions = store.suppressions();
    }

    /** The limit counts addresses, so that a page never ends half-way through one. */
    @GetMapping
    Page list(
            @PathVariable String tenant,
            @RequestParam(defaultValue = "100") int limit,
            @RequestParam(defaultValue = "") String cursor) {
        if (limit < 1 || limit > LARGEST_PAGE) {
            throw new Refusal(HttpStatus.BAD_REQUEST, "limit must be from 1 to " + LARGEST_PAGE);
        }
        List<String> found = suppressions.addresses(tenantId(tenant), addressIn(cursor), limit + 1);
        String next = found.size() > limit
                ? HexFormat.of().formatHex(found.get(limit - 1).getBytes(UTF_8))
                : null;
        return new Page(suppressions.of(tenant, found.stream().limit(limit).toList()), next);
    }

    @GetMapping("/{address}")
    Page show(@PathVariable String tenant, @PathVariable String address) {
        return new Page(find(tenant, address), null);
    }

    @DeleteMapping("/{address}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void lift(
            @PathVariable String tenant,
            @PathVariable String address,
            @RequestParam(defaultValue = "false") boolean everyTenant) {
        List<Suppression> found = find(tenant, address);
        if (!everyTenant && found.stream().anyMatch(one -> one.tenantId().equals(Suppressions.EVERY_TENANT))) {
            throw new Refusal(
                    HttpStatus.CONFLICT,
                    "This address opted out for every tenant, and lifting that affects them all. Add ?everyTenant=true.");
        }
        found.forEach(suppressions::remove);
    }

    private List<Suppression> find(String tenant, String address) {
        String normal = Refusal.unlessValid(
                "the address", () -> address.matches("\\+[^@]*") ? Values.phone(address, null) : Values.email(address));
        return suppressions.of(tenantId(tenant), List.of(normal));
    }

    private static String tenantId(String tenant) {
        return Refusal.unlessValid("the tenant", () -> Values.tenantId(tenant));
    }

    private static String addressIn(String cursor) {
        try {
            return Values.line(new String(HexFormat.of().parseHex(cursor), UTF_8), Integer.MAX_VALUE);
        } catch (IllegalArgumentException e) {
            throw new Refusal(HttpStatus.BAD_REQUEST, "cursor must be the value of next from an earlier page");
        }
    }
}
