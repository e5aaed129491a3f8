package dev.tickler.simulator;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Records every send request, valid or not. It keeps duplicates, because tests use it to find them. */
final class CallLog {
    private final AppendOnlyLog<Call> calls = new AppendOnlyLog<>();

    void add(Call call) {
        calls.add(call.to(), call);
    }

    void clear() {
        calls.clear();
    }

    /** The calls to one address, or all of them for null, in order of arrival. */
    List<Call> calls(@Nullable String address) {
        // One request can overtake another while its body is read, so the calls are sorted by arrival time.
        return calls.newestFirst(address).toList().reversed().stream()
                .sorted(Comparator.comparing(Call::at))
                .toList();
    }
}
