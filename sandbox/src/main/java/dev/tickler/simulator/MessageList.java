package dev.tickler.simulator;

import dev.tickler.simulator.DelayedMessageLog.Entry;
import dev.tickler.simulator.SendPipeline.Lookup;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Twilio's list of messages. A page token names the last message seen, so that new ones do not shift the pages. */
final class MessageList {
    private static final Set<String> PARAMETERS = Set.of("To", "From", "PageSize", "Page", "PageToken");
    private static final String TOKEN_PREFIX = "PA";

    private record Page(
            @Nullable String to,
            @Nullable String from,
            int size,
            int number,
            @Nullable String token) {
        Page first() {
            return new Page(to, from, size, 0, null);
        }

        Page next(Entry<Sms> last) {
            return new Page(to, from, size, number + 1, TOKEN_PREFIX + last.id());
        }

        String uri() {
            var query = new LinkedHashMap<String, String>();
            Optional.ofNullable(to).ifPresent(value -> query.put("To", value));
            Optional.ofNullable(from).ifPresent(value -> query.put("From", value));
            query.put("PageSize", Integer.toString(size));
            query.put("Page", Integer.toString(number));
            Optional.ofNullable(token).ifPresent(value -> query.put("PageToken", value));
            return SimulatedTwilio.MESSAGES_PATH + "?" + FormEncoding.encode(query);
        }
    }

    private final DelayedMessageLog<Sms> log;
    private final FaultScript script;

    MessageList(DelayedMessageLog<Sms> log, FaultScript script) {
        this.log = log;
        this.script = script;
    }

    Lookup list(Request request) {
        Map<String, String> query = request.query();
        // Reject an unsupported filter, because ignoring it would give a wrong answer.
        query.keySet()
                .forEach(name ->
                        Preconditions.that(PARAMETERS.contains(name), "The simulator cannot filter on " + name));
        int size = number(query, "PageSize", 50);
        Preconditions.that(size >= 1 && size <= 1000, "PageSize must be from 1 to 1000");
        String token = query.get("PageToken");
        Preconditions.that(
                token == null
                        || (token.startsWith(TOKEN_PREFIX)
                                && log.find(lastSeen(token)).isPresent()),
                "Unknown PageToken");

        var page = new Page(
                query.get("To"),
                query.get("From"),
                Math.min(size, script.behaviour().twilioPageSize()),
                number(query, "Page", 0),
                token);
        return Lookup.of(page.to(), () -> Response.json(200, describe(page)));
    }

    private ObjectNode describe(Page page) {
        List<Entry<Sms>> found = messagesFrom(page).limit(page.size() + 1L).toList();
        boolean more = found.size() > page.size();
        List<Entry<Sms>> shown = more ? found.subList(0, page.size()) : found;
        long start = (long) page.number() * page.size();
        return SimulatorJson.object()
                .putPOJO(
                        "messages",
                        shown.stream()
                                .map(entry -> entry.message().asListed(entry.acceptedAt()))
                                .toList())
                .put("page", page.number())
                .put("page_size", page.size())
                .put("start", start)
                .put("end", start + Math.max(0, shown.size() - 1))
                .put("uri", page.uri())
                .put("first_page_uri", page.first().uri())
                .put("next_page_uri", more ? page.next(shown.getLast()).uri() : null)
                .putNull("previous_page_uri");
    }

    private Stream<Entry<Sms>> messagesFrom(Page page) {
        Stream<Entry<Sms>> messages = log.newestFirst(page.to());
        if (page.token() != null) {
            String lastSeen = lastSeen(page.token());
            messages = messages.dropWhile(entry -> !entry.id().equals(lastSeen)).skip(1);
        }
        return messages.filter(entry ->
                page.from() == null || page.from().equals(entry.message().from()));
    }

    private static String lastSeen(String token) {
        return token.substring(TOKEN_PREFIX.length());
    }

    private static int number(Map<String, String> query, String name, int defaultValue) {
        String value = query.getOrDefault(name, Integer.toString(defaultValue));
        Preconditions.that(value.matches("\\d{1,9}"), name + " must be a whole number");
        return Integer.parseInt(value);
    }
}
