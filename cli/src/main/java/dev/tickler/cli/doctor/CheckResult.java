package dev.tickler.cli.doctor;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tickler.domain.EnumCodes;
import org.jspecify.annotations.Nullable;

/** The result of one check. A warning or a failure says how to fix it. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record CheckResult(
        String name, Status status, String detail, @Nullable String fix) {
    enum Status {
        OK,
        SKIPPED,
        WARNING,
        FAILED;

        @Override
        public String toString() {
            return EnumCodes.of(this);
        }
    }

    static CheckResult ok(String name, String detail) {
        return new CheckResult(name, Status.OK, detail, null);
    }

    static CheckResult skipped(String name, String why) {
        return new CheckResult(name, Status.SKIPPED, why, null);
    }

    static CheckResult warning(String name, String detail, String fix) {
        return new CheckResult(name, Status.WARNING, detail, fix);
    }

    static CheckResult failed(String name, String detail, String fix) {
        return new CheckResult(name, Status.FAILED, detail, fix);
    }
}
