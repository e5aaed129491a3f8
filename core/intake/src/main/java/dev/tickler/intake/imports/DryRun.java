package dev.tickler.intake.imports;

import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractEvent;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.contract.Recipient;
import dev.tickler.intake.EventReader;
import dev.tickler.intake.config.Tenants;
import dev.tickler.intake.fields.FieldError;
import dev.tickler.intake.imports.draft.EventDraft;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Validates events without a server, and counts what they would send if all their contracts were new. */
public final class DryRun implements EventSink {
    private final EventReader reader;
    private final Instant now;
    private final ImportForecast forecast;
    private final Consumer<ObjectNode> events;
    private @Nullable Contract current;

    public DryRun(Tenants tenants, Instant now, ImportForecast forecast, Consumer<ObjectNode> events) {
        this.reader = new EventReader(tenants);
        this.now = now;
        this.forecast = forecast;
        this.events = events;
    }

    @Override
    public List<List<FieldError>> check(List<ObjectNode> batch) {
        return batch.stream()
                .map(event -> reader.read(event, now) instanceof EventReader.Invalid(List<FieldError> problems)
                        ? problems
                        : List.<FieldError>of())
                .toList();
    }

    @Override
    public void accept(List<EventDraft> drafts) {
        for (EventDraft draft : drafts) {
            ContractEvent event = ((EventReader.Valid) reader.read(draft.event(), now)).event();
            events.accept(withFullNumbers(draft.event(), event.terms()));
            if (current == null || !current.key().equals(event.contract())) {
                finish();
                current = Contract.from(event, now);
            } else if (!current.isNewerThan(event, now)) {
                current = current.after(event, now);
            }
        }
    }

    /** Adds the current contract to the forecast. Call it after the last event. */
    public void finish() {
        if (current != null) {
            forecast.add(current);
            current = null;
        }
    }

    /** Replaces each phone number by the full one that would be dialled, which may use the tenant's country. */
    private static ObjectNode withFullNumbers(ObjectNode event, @Nullable ContractTerms terms) {
        List<Recipient> recipients = terms == null ? List.of() : terms.recipients();
        for (int i = 0; i < recipients.size(); i++) {
            if (recipients.get(i).phone() != null) {
                event.withObject("/recipients/" + i)
                        .put("phone", recipients.get(i).phone());
            }
        }
        return event;
    }
}
