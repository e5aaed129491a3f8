package dev.tickler.messages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import dev.tickler.domain.contract.Terms;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.input.Tenants;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.Map;

/** Writes reminders from the contract's current facts. Safe to share between threads. */
public final class Composer {
    private final Template subject = load("subject.txt", false);
    private final Template text = load("email.txt", false);
    private final Template html = load("email.html", true);
    private final Template sms = load("sms.txt", false);
    private final Tenants tenants;

    public Composer(Tenants tenants) {
        this.tenants = tenants;
    }

    /** Writes the message as it should read at that time, from which the days left are counted. */
    public Message compose(Terms terms, Reminder reminder, Instant at) {
        Map<String, Object> variables =
                Variables.of(tenants.get(reminder.slot().contract().tenantId()), terms, reminder, at);
        return switch (reminder.slot().channel()) {
            case EMAIL ->
                new Message(subject.execute(variables).strip(), text.execute(variables), html.execute(variables));
            // No template can leave the reference out: it is how the message is found in Twilio's log.
            case SMS ->
                new Message(
                        "",
                        sms.execute(variables).strip() + " Ref " + reminder.id().reference(),
                        "");
        };
    }

    private static Template load(String name, boolean escape) {
        try (Reader source =
                new InputStreamReader(requireNonNull(Composer.class.getResourceAsStream("en/" + name)), UTF_8)) {
            return Mustache.compiler()
                    .escapeHTML(escape)
                    .emptyStringIsFalse(true)
                    .compile(source);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
