package dev.tickler.simulator;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The endpoints under {@code /simulator}, for people and for other processes. */
final class ControlApi {
    private static final List<String> EFFECTS = List.of("status", "drop", "undeliverable", "lateBounce", "delay");
    private static final Set<String> DURATIONS = Set.of("delay", "retryAfter", "latency", "logLag", "receiptLag");

    private final FaultScript script;
    private final CallLog inbox;

    ControlApi(FaultScript script, CallLog inbox) {
        this.script = script;
        this.inbox = inbox;
    }

    Response inbox(Request request) {
        String to = request.query().get("to");
        // An unencoded plus sign in a phone number or an address arrives as a space.
        List<Call> calls = inbox.calls(to == null ? null : to.replace(' ', '+'));
        String last = request.query().get("last");
        if (last == null) {
            return Response.json(200, calls);
        }
        return last.matches("\\d{1,9}")
                ? Response.json(200, calls.subList(Math.max(0, calls.size() - Integer.parseInt(last)), calls.size()))
                : Response.json(400, Map.of("error", "last must be a whole number"));
    }

    Response addFault(Request request) {
        return change(request, fields -> {
            Fault fault = read(fields, Fault.NONE, Fault.class);
            // Such a fault would do nothing, except hide those scripted after it.
            Preconditions.that(EFFECTS.stream().anyMatch(fields::hasNonNull), "A fault needs one of " + EFFECTS);
            script.add(fault);
        });
    }

    Response clearFaults() {
        script.clearFaults();
        return Response.empty(204);
    }

    Response behaviour() {
        return Response.json(200, script.behaviour());
    }

    /** Fields that are left out keep their values, so that setting a latency does not disconnect the webhook. */
    synchronized Response configure(Request request) {
        return change(request, fields -> script.configure(read(fields, script.behaviour(), Behaviour.class)));
    }

    private static Response change(Request request, Consumer<ObjectNode> change) {
        try {
            change.accept(SimulatorJson.requireObject(request.body()));
            return Response.empty(204);
        } catch (IllegalArgumentException invalid) {
            return Response.json(400, Map.of("error", String.valueOf(invalid.getMessage())));
        }
    }

    private static <T> T read(ObjectNode fields, T base, Class<T> type) {
        ObjectNode merged = SimulatorJson.MAPPER.valueToTree(base);
        fields.forEachEntry((name, value) -> {
            Preconditions.that(
                    merged.has(name), "Unknown field " + name + "; the fields are " + merged.propertyNames());
            // Jackson would read a number as seconds, but the user may mean milliseconds.
            Preconditions.that(
                    !DURATIONS.contains(name) || isDuration(value) || (value.isNull() && name.equals("retryAfter")),
                    name + " must be an ISO 8601 duration, such as \"PT0.5S\"");
        });
        try {
            return SimulatorJson.MAPPER.treeToValue(merged.setAll(fields), type);
        } catch (JacksonException e) {
            if (e.getPath().isEmpty() && e.getCause() instanceof IllegalArgumentException brokenRule) {
                throw brokenRule;
            }
            String name =
                    e.getPath().isEmpty() ? "the body" : e.getPath().getFirst().getPropertyName();
            throw new IllegalArgumentException("Bad value for " + name + ": " + fields.path(name), e);
        }
    }

    private static boolean isDuration(JsonNode value) {
        return SimulatorJson.text(value).matches("-?P.+");
    }
}
