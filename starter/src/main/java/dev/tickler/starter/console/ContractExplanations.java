package dev.tickler.starter.console;

import dev.tickler.domain.Reason;
import dev.tickler.domain.access.Actors;
import dev.tickler.domain.calendar.Step;
import dev.tickler.domain.coverage.CoverageText;
import dev.tickler.domain.coverage.UncoveredReason;
import dev.tickler.starter.contracts.ContractView;
import dev.tickler.starter.contracts.RenewalCoverage;

/** The plain words in which the contract pages explain steps, reasons and coverage. */
public final class ContractExplanations {
    ContractExplanations() {}

    public String step(String id) {
        return switch (id) {
            case Step.ESCALATION -> "Escalation to the owner";
            case Step.UNCOVERED -> "Warning to the owner that nobody will be told";
            case Step.CORRECTION -> "Correction of the deadline";
            case Step.OWNER_CORRECTION -> "Correction of the deadline for the owner";
            case "0d" -> "Reminder on the day of the deadline";
            default -> Step.isExact(id) ? "Reminder at a set time" : id.replace("d", "-day reminder");
        };
    }

    public String reason(Reason reason) {
        return switch (reason) {
            case CATCH_UP -> "It catches up on a step that had passed.";
            case FALLBACK -> "This text takes the place of an email that did not arrive.";
            case RETRYING -> "The last attempt failed, and it will be tried again.";
            case REDRIVEN -> "An operator asked for it to be sent again.";
            case PAUSED -> "It is held back because sending is paused.";
            case QUIET_HOURS -> "It waits for the hours in which texts may be sent.";
            case PROVIDER_TROUBLE -> "It waits because the provider is failing.";
            case RATE_LIMITED -> "It waits because of a rate limit.";
            case SAME_DAY -> "The address already had a message about this renewal that day.";
            case CANCELLED -> "The contract was cancelled.";
            case ERASED -> "The contract was erased.";
            case CHANGED -> "The contract or its policy changed, and no longer has this date, step or address.";
            case WORKFLOW_CANCELLED -> "The renewal was waived by cancelling its workflow in Temporal.";
            case WAIVED -> "An operator waived the renewal.";
            case ACKNOWLEDGED -> "The renewal was acknowledged.";
            case PASSED -> "Its time had already passed when it was planned.";
            case AFTER_DEADLINE -> "Its time is after the deadline.";
            case NO_CONSENT -> "The recipient has not consented to SMS.";
            case SUPERSEDED -> "A later message about this renewal took its place.";
            case OPTED_OUT -> "The recipient opted out.";
            case ADDRESS_BOUNCED -> "A message to this address bounced.";
            case CHANNEL_NOT_CONFIGURED -> "No provider is configured for this channel.";
            case DISCARDED -> "An operator discarded its dead letter.";
            case RETRIES_EXHAUSTED -> "Every attempt to send it failed.";
            case REJECTED -> "The provider refused it.";
            case OUTCOME_UNKNOWN -> "Tickler could not find out whether it was sent.";
            case DEADLINE_PASSED -> "The deadline ended before it could be sent.";
            case UNDELIVERABLE -> "It could not be delivered to this address.";
        };
    }

    /** Why the renewal is uncovered or was missed, or else what its coverage means. */
    public String coverage(RenewalCoverage renewal) {
        return renewal.reason() == null ? CoverageText.meaning(renewal.coverage()) : cause(renewal.reason()) + ".";
    }

    public String cause(UncoveredReason reason) {
        return CoverageText.cause(reason);
    }

    public String advice(RenewalCoverage renewal) {
        return CoverageText.advice(renewal.coverage(), renewal.reason());
    }

    /** Who acknowledged or waived a renewal, such as "By the key on-call". */
    public String who(ContractView.StopView stop) {
        if (stop.reason() == Reason.WORKFLOW_CANCELLED) {
            return "By cancelling its workflow in Temporal";
        }
        return switch (stop.by()) {
            case null -> "Through a link in a message";
            case Actors.OWNER_LINK -> "By the owner (" + stop.address() + ")";
            case Actors.RECIPIENT_LINK -> "By a recipient (" + stop.address() + ")";
            default -> "By the key " + stop.by();
        };
    }
}
