package dev.tickler.messages;

import com.samskivert.mustache.Template;
import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.calendar.RenewalDates;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.intake.config.Tenants;
import java.time.Instant;
import java.util.Map;

/** Renders the pages that a reminder's links open, in the language of that reminder. */
public final class LinkPageRenderer {
    public static final String BAD_LINK_TITLE = "This link does not work";

    private static final Template LAYOUT = TemplateSyntax.HTML.compile(TemplateSyntax.builtIn("page.html"));

    /** This page is in English, because an invalid link does not identify a reminder or its language. */
    public static final String BAD_LINK = LAYOUT.execute(
            Map.of(
                    "language", "en",
                    "title", BAD_LINK_TITLE,
                    "text",
                            "Nothing has been changed. Open the link from the email again, and make sure that none of it is cut off."));

    private final TemplateVariables variables;
    private final Link.Purpose purpose;

    private final boolean outdated;

    /** The pages give the contract's dates as they are now, which can differ from those in the message. */
    public LinkPageRenderer(
            Tenants tenants, ContractTerms terms, Reminder reminder, Link.Purpose purpose, Instant now) {
        RenewalDates renewals = terms.renewals();
        Renewal linked = renewals.on(reminder.key().renewalDate());
        this.purpose = purpose;
        this.outdated = purpose == Link.Purpose.ACKNOWLEDGE && !isOneOf(renewals, linked);
        Renewal shown = outdated ? renewals.upcoming(now).findFirst().orElse(renewals.on(terms.renewalDate())) : linked;
        this.variables = new TemplateVariables(new MessageFacts(tenants, terms, reminder, shown, now, LinkSigner.NONE));
    }

    /** Renders the page that explains the link's action and has the button that confirms it. */
    public String question() {
        return outdated ? confirmation() : page("ask", variables.say(purpose.toString()));
    }

    public String confirmation() {
        return page(outdated ? "outdated" : "done", "");
    }

    private static boolean isOneOf(RenewalDates renewals, Renewal renewal) {
        return renewals.upcoming(renewal.closesAt().minusSeconds(1))
                .takeWhile(other -> !other.date().isAfter(renewal.date()))
                .anyMatch(renewal::equals);
    }

    private String page(String stage, String button) {
        String phrases = "page." + purpose + "." + stage;
        return LAYOUT.execute(Map.of(
                "language", variables.get("language"),
                "sender", variables.get("sender"),
                "title", variables.say(phrases + ".title"),
                "dates", purpose == Link.Purpose.ACKNOWLEDGE ? variables.say("summary") : "",
                "text", variables.say(phrases + ".text"),
                "button", button,
                "done", stage.equals("done")));
    }
}
