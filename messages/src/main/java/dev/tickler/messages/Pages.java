package dev.tickler.messages;

import com.samskivert.mustache.Template;
import dev.tickler.domain.contract.Terms;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.input.Tenants;
import java.util.Map;

/** Writes the pages behind the links, in the language of the message that held them. */
public final class Pages {
    private static final Template LAYOUT = Syntax.HTML.compile(Syntax.builtIn("page.html"));

    /** In English, since nothing tells whose link it was. */
    public static final String BAD_LINK = LAYOUT.execute(
            Map.of(
                    "language", "en",
                    "title", "This link does not work",
                    "text",
                            "Nothing has been changed. Open the link from the email again, and make sure that none of it is cut off."));

    private final Variables variables;
    private final Link.Purpose purpose;

    public Pages(Tenants tenants, Terms terms, Reminder reminder, Link.Purpose purpose) {
        this.variables = new Variables(
                new Facts(tenants, terms, reminder, reminder.plan().dueAt(), Links.NONE));
        this.purpose = purpose;
    }

    /** Says what the link would do, above the button that does it. */
    public String question() {
        return page("ask", variables.say(purpose.toString()));
    }

    public String confirmation() {
        return page("done", "");
    }

    private String page(String stage, String button) {
        String phrases = "page." + purpose + "." + stage;
        return LAYOUT.execute(Map.of(
                "language", variables.get("language"),
                "sender", variables.get("sender"),
                "title", variables.say(phrases + ".title"),
                "text", variables.say(phrases + ".text"),
                "button", button,
                "done", button.isEmpty()));
    }
}
