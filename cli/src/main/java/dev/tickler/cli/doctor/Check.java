package dev.tickler.cli.doctor;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tickler.domain.Codes;
import org.jspecify.annotations.Nullable;

/** One thing that was looked at. Whatever is wrong comes with its fix. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record Check(
        String name, Status status, String detail, @Nullable String fix) {
    enum Status {
        OK,
        SKIPPED,
        WARNING,
        FAILED;

        @Override
        public String toString() {
            return Codes.of(this);
        }
    }

    static Check ok(String name, String detail) {
        return new Check(name, Status.OK, detail, null);
    }

    static Check skipped(String name, String why) {
        return new Check(name, Status.SKIPPED, why, null);
    }

    static Check warning(String name, String detail, String fix) {
        return new Check(name, Status.WARNING, detail, fix);
    }

    static Check failed(String name, String detail, String fix) {
        return new Check(name, Status.FAILED, detail, fix);
    }
}
