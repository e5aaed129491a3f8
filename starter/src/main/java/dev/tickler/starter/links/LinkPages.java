package dev.tickler.starter.links;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tickler.domain.Reason;
import dev.tickler.domain.access.Actors;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.Stop;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.Slot;
import dev.tickler.intake.config.Tenants;
import dev.tickler.messages.Link;
import dev.tickler.messages.Links;
import dev.tickler.messages.Pages;
import dev.tickler.store.Deed;
import dev.tickler.store.Store;
import dev.tickler.store.Suppressions;
import java.time.InstantSource;
import java.util.Optional;
import java.util.function.Function;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/**
 * What the links in an email lead to. Mail scanners follow every link, so a GET only asks and a POST acts. A POST's
 * body is never read: the signed URL says all, whether it comes from the page's button or a mail program's (RFC 8058).
 */
@RestController
@RequestMapping(Links.PATH + "/{*path}")
class LinkPages {
    private record Target(Link.Purpose purpose, Reminder reminder, Contract contract) {
        Slot slot() {
            return reminder.slot();
        }
    }

    private final Links links;
    private final Store store;
    private final Tenants tenants;
    private final InstantSource clock;

    LinkPages(Links links, Store store, Tenants tenants, InstantSource clock) {
        this.links = links;
        this.store = store;
        this.tenants = tenants;
        this.clock = clock;
    }

    @GetMapping
    ResponseEntity<String> ask(@PathVariable String path) {
        return answer(
                path,
                target -> isDone(target)
                        ? pagesOf(target).confirmation()
                        : pagesOf(target).question());
    }

    @PostMapping
    ResponseEntity<String> act(@PathVariable String path) {
        return answer(path, target -> {
            Slot slot = target.slot();
            String actor = Actors.ofLinkIn(slot);
            ContractKey contract = slot.contract();
            String reminderId = target.reminder().id().value();
            switch (target.purpose()) {
                case ACKNOWLEDGE ->
                    store.planning()
                            .stop(
                                    contract,
                                    new Stop(
                                            slot.renewalDate(),
                                            Reason.ACKNOWLEDGED,
                                            clock.instant(),
                                            actor,
                                            reminderId));
                case UNSUBSCRIBE ->
                    store.audit()
                            .record(
                                    Deed.onContract(actor, "opt-out", contract).about(reminderId),
                                    () -> store.suppressions()
                                            .add(contract.tenantId(), slot.address(), Reason.OPTED_OUT));
            }
            return pagesOf(target).confirmation();
        });
    }

    private boolean isDone(Target target) {
        Slot slot = target.slot();
        return switch (target.purpose()) {
            case ACKNOWLEDGE -> target.contract().stopOf(slot.renewalDate()).isPresent();
            case UNSUBSCRIBE ->
                store
                        .suppressions()
                        .of(
                                slot.contract().tenantId(),
                                Suppressions.spellingsOf(slot.address()).toList())
                        .stream()
                        .anyMatch(suppression -> suppression.reason() == Reason.OPTED_OUT);
        };
    }

    private ResponseEntity<String> answer(String path, Function<Target, String> page) {
        return links.verify(path)
                .flatMap(this::targetOf)
                .map(target -> html(HttpStatus.OK, page.apply(target)))
                .orElseGet(() -> html(HttpStatus.NOT_FOUND, Pages.BAD_LINK));
    }

    private Optional<Target> targetOf(Link link) {
        return store.reminders()
                .find(link.reminder())
                .flatMap(reminder -> store.contracts()
                        .find(reminder.slot().contract())
                        .filter(contract -> !reminder.slot().isErased())
                        .map(contract -> new Target(link.purpose(), reminder, contract)));
    }

    private Pages pagesOf(Target target) {
        return new Pages(
                tenants,
                requireNonNull(target.contract().terms()),
                target.reminder(),
                target.purpose(),
                clock.instant());
    }

    private static ResponseEntity<String> html(HttpStatus status, String page) {
        return ResponseEntity.status(status)
                .contentType(new MediaType(MediaType.TEXT_HTML, UTF_8))
                .header("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'")
                .header("Referrer-Policy", "no-referrer")
                .body(page);
    }
}
