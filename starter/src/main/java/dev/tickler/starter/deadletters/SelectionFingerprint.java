package dev.tickler.starter.deadletters;

import static java.util.stream.Collectors.joining;

import dev.tickler.domain.Hashes;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.starter.http.ApiException;
import java.time.Instant;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Identifies the failures that a caller was shown. A decision that is sent with it applies to exactly those, or is
 * refused. It is a fingerprint and not a credential, so it needs no signature and nothing is stored.
 */
record SelectionFingerprint(Instant shownAt, String digest) {
    private static final Pattern FORMAT = Pattern.compile("(\\d{1,15})-([0-9a-f]{16})");

    static SelectionFingerprint of(Instant shownAt, List<Reminder> deadLetters) {
        String failures = deadLetters.stream()
                .map(letter -> letter.id() + "@" + letter.failure().failedAt().toEpochMilli())
                .sorted()
                .collect(joining(" "));
        return new SelectionFingerprint(shownAt, Hashes.of(failures).substring(0, 16));
    }

    static SelectionFingerprint parse(String text) {
        Matcher parts = FORMAT.matcher(text);
        if (!parts.matches()) {
            throw ApiException.invalid("preview", "must be the value that a dry run returned");
        }
        return new SelectionFingerprint(Instant.ofEpochMilli(Long.parseLong(parts.group(1))), parts.group(2));
    }

    boolean showed(List<Reminder> deadLetters) {
        return equals(of(shownAt, deadLetters));
    }

    @Override
    public String toString() {
        return shownAt.toEpochMilli() + "-" + digest;
    }
}
