package dev.tickler.starter.links;

import static java.util.Objects.requireNonNull;

import dev.tickler.domain.Reason;
import dev.tickler.domain.access.Actors;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.RenewalStop;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderKey;
import dev.tickler.intake.config.Tenants;
import dev.tickler.messages.Link;
import dev.tickler.messages.LinkPageRenderer;
import dev.tickler.messages.LinkSigner;
import dev.tickler.store.AuditEvent;
import dev.tickler.store.AuditLog;
import dev.tickler.store.ContractEditor;
import dev.tickler.store.ContractRepository;
import dev.tickler.store.ReminderRepository;
import dev.tickler.store.SuppressionRepository;
import java.time.InstantSource;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** Carries out what a signed link in a message asks for. Each method returns a page, or nothing for an invalid link. */
@Service
class LinkService {
    private record Target(Link.Purpose purpose, Reminder reminder, Contract contract) {
        ReminderKey key() {
            return reminder.key();
        }
    }

    private final LinkSigner links;
    private final ContractEditor editor;
    private final AuditLog audit;
    private final SuppressionRepository suppressions;
    private final ReminderRepository reminders;
    private final ContractRepository contracts;
    private final Tenants tenants;
    private final InstantSource clock;

    LinkService(
            LinkSigner links,
            ContractEditor editor,
            AuditLog audit,
            SuppressionRepository suppressions,
            ReminderRepository reminders,
            ContractRepository contracts,
            Tenants tenants,
            InstantSource clock) {
        this.links = links;
        this.editor = editor;
        this.audit = audit;
        this.suppressions = suppressions;
        this.reminders = reminders;
        this.contracts = contracts;
        this.tenants = tenants;
        this.clock = clock;
    }

    /** Changes nothing. The page asks for confirmation, unless the action has been carried out already. */
    Optional<String> show(String path) {
        return targetOf(path)
                .map(target -> isDone(target)
                        ? pagesOf(target).confirmation()
                        : pagesOf(target).question());
    }

    Optional<String> confirm(String path) {
        return targetOf(path).map(target -> {
            ReminderKey key = target.key();
            String actor = Actors.ofLinkIn(key);
            ContractKey contract = key.contract();
            String reminderId = target.reminder().id().value();
            switch (target.purpose()) {
                case ACKNOWLEDGE ->
                    editor.stop(
                            contract,
                            new RenewalStop(
                                    key.renewalDate(), Reason.ACKNOWLEDGED, clock.instant(), actor, reminderId));
                case UNSUBSCRIBE ->
                    audit.record(
                            AuditEvent.onContract(actor, "opt-out", contract).about(reminderId),
                            () -> suppressions.add(contract.tenantId(), key.address(), Reason.OPTED_OUT));
            }
            return pagesOf(target).confirmation();
        });
    }

    private boolean isDone(Target target) {
        ReminderKey key = target.key();
        return switch (target.purpose()) {
            case ACKNOWLEDGE -> target.contract().stopOf(key.renewalDate()).isPresent();
            case UNSUBSCRIBE ->
                suppressions
                        .of(
                                key.contract().tenantId(),
                                SuppressionRepository.spellingsOf(key.address()).toList())
                        .stream()
                        .anyMatch(suppression -> suppression.reason() == Reason.OPTED_OUT);
        };
    }

    private Optional<Target> targetOf(String path) {
        return links.verify(path)
                .flatMap(link -> reminders
                        .find(link.reminder())
                        .flatMap(reminder -> contracts
                                .find(reminder.key().contract())
                                .filter(contract -> !reminder.key().isErased())
                                .map(contract -> new Target(link.purpose(), reminder, contract))));
    }

    private LinkPageRenderer pagesOf(Target target) {
        return new LinkPageRenderer(
                tenants,
                requireNonNull(target.contract().terms()),
                target.reminder(),
                target.purpose(),
                clock.instant());
    }
}
