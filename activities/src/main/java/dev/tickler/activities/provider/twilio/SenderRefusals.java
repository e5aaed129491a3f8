package dev.tickler.activities.provider.twilio;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Tells a sender that cannot reach one country from a sender that can reach nobody. Twilio uses the same codes for both. */
final class SenderRefusals {
    private static final int MAX_NUMBERS_IN_A_ROW = 5;

    private final Map<String, Set<String>> refusedNumbers = new HashMap<>();

    /** Counts a refusal, and returns whether enough different numbers have failed in a row to blame the sender. */
    synchronized boolean blamesSender(String sender, String number) {
        Set<String> numbers = refusedNumbers.computeIfAbsent(sender, key -> new HashSet<>());
        if (numbers.size() < MAX_NUMBERS_IN_A_ROW) {
            numbers.add(number);
        }
        return numbers.size() == MAX_NUMBERS_IN_A_ROW;
    }

    synchronized void accepted(String sender) {
        refusedNumbers.remove(sender);
    }
}
