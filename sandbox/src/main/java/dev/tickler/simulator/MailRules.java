package dev.tickler.simulator;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickler.simulator.SimulatedSendGrid.Problem;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** The reasons for which SendGrid answers a send with 400. */
final class MailRules {
    static final List<String> RECIPIENT_KINDS = List.of("to", "cc", "bcc");

    private static final Pattern ADDRESS = Pattern.compile("[^@\\s]+@[^@\\s.]+\\.[^@\\s]+");
    private static final Set<String> RESERVED_HEADERS = Set.of(
            "x-sg-id",
            "x-sg-eid",
            "received",
            "dkim-signature",
            "content-type",
            "content-transfer-encoding",
            "to",
            "from",
            "subject",
            "reply-to",
            "cc",
            "bcc");

    private final JsonNode mail;
    private final List<Problem> problems = new ArrayList<>();

    private MailRules(JsonNode mail) {
        this.mail = mail;
    }

    static List<Problem> check(JsonNode mail) {
        var rules = new MailRules(mail);
        rules.personalizations();
        rules.address(mail.path("from"), "from");
        if (mail.hasNonNull("reply_to")) {
            rules.address(mail.path("reply_to"), "reply_to");
        }
        rules.headers(mail.path("headers"), "headers");
        rules.customArgs(mail.path("custom_args"), "custom_args");
        rules.content();
        rules.attachments();
        rules.categories();
        return rules.problems;
    }

    private void personalizations() {
        int count = SimulatorJson.items(mail.path("personalizations")).size();
        require(count >= 1 && count <= 1000, "personalizations", "There must be from 1 to 1000 personalizations.");
        each(mail.path("personalizations"), "personalizations", (personalization, field) -> {
            require(
                    !SimulatorJson.items(personalization.path("to")).isEmpty(),
                    field + ".to",
                    "At least one recipient is required.");
            for (String kind : RECIPIENT_KINDS) {
                each(personalization.path(kind), field + "." + kind, this::address);
            }
            require(
                    has(personalization, "subject") || has(mail, "subject") || has(mail, "template_id"),
                    "subject",
                    "The subject is required.");
            headers(personalization.path("headers"), field + ".headers");
            customArgs(personalization.path("custom_args"), field + ".custom_args");
        });
    }

    private void address(JsonNode person, String field) {
        require(
                ADDRESS.matcher(SimulatorJson.text(person.path("email"))).matches(),
                field + ".email",
                "Does not contain a valid address.");
    }

    private void headers(JsonNode headers, String field) {
        for (String name : headers.propertyNames()) {
            require(
                    !RESERVED_HEADERS.contains(name.toLowerCase(Locale.ROOT)),
                    field,
                    "The header " + name + " is reserved.");
        }
    }

    private void customArgs(JsonNode args, String field) {
        int bytes = 0;
        for (Map.Entry<String, JsonNode> arg : args.properties()) {
            require(arg.getValue().isString(), field, "The value of a custom argument must be a string.");
            bytes += (arg.getKey() + SimulatorJson.text(arg.getValue())).getBytes(UTF_8).length;
        }
        require(bytes <= 10_000, field, "Custom arguments may not exceed 10,000 bytes.");
    }

    private void content() {
        List<String> types = SimulatorJson.items(mail.path("content")).stream()
                .map(part -> SimulatorJson.text(part.path("type")))
                .toList();
        require(!types.isEmpty() || has(mail, "template_id"), "content", "At least one content block is required.");
        require(types.lastIndexOf("text/plain") <= 0, "content", "If present, text/plain must be first.");
        each(mail.path("content"), "content", (part, field) -> {
            require(has(part, "type"), field + ".type", "The content type is required.");
            require(has(part, "value"), field + ".value", "The content value must be at least one character long.");
        });
    }

    private void attachments() {
        each(mail.path("attachments"), "attachments", (attachment, field) -> {
            require(
                    isBase64(SimulatorJson.text(attachment.path("content"))),
                    field + ".content",
                    "The attachment content is required, in Base64.");
            require(has(attachment, "filename"), field + ".filename", "The attachment filename is required.");
            // Users report that SendGrid takes method=REQUEST, and refuses other parameters.
            require(
                    !SimulatorJson.text(attachment.path("type"))
                            .replaceFirst("; ?method=REQUEST$", "")
                            .contains(";"),
                    field + ".type",
                    "The attachment type cannot contain ';', or CRLF characters.");
        });
    }

    private void categories() {
        require(mail.path("categories").size() <= 10, "categories", "There may be at most 10 categories.");
        each(
                mail.path("categories"),
                "categories",
                (category, field) -> require(
                        category.isString() && category.stringValue().length() <= 255,
                        field,
                        "A category is a string of at most 255 characters."));
    }

    private void each(JsonNode array, String field, BiConsumer<JsonNode, String> rule) {
        require(array.isArray() || array.isMissingNode() || array.isNull(), field, "Must be an array.");
        List<JsonNode> items = SimulatorJson.items(array);
        for (int i = 0; i < items.size(); i++) {
            rule.accept(items.get(i), field + "." + i);
        }
    }

    private void require(boolean condition, String field, String message) {
        if (!condition) {
            problems.add(new Problem(message, field));
        }
    }

    private static boolean has(JsonNode node, String field) {
        return !SimulatorJson.text(node.path(field)).isEmpty();
    }

    private static boolean isBase64(String text) {
        try {
            return Base64.getDecoder().decode(text).length > 0;
        } catch (IllegalArgumentException malformed) {
            return false;
        }
    }
}
