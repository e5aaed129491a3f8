package dev.tickler.domain.access;

import dev.tickler.domain.EnumCodes;

/** What a key may do. */
public enum Role {
    INGEST,
    READ,
    /** Includes the two roles above, and may act on dead letters, pauses, suppressions and personal data. */
    OPERATE,
    /** Also manages keys. Only the key in the settings has this role. */
    ADMIN;

    public boolean includes(Role other) {
        return this == other || this == ADMIN || (this == OPERATE && other != ADMIN);
    }

    @Override
    public String toString() {
        return EnumCodes.of(this);
    }
}
