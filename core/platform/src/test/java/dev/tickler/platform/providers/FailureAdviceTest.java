package dev.tickler.platform.providers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.FailureCause;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FailureAdviceTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            RETRIES_EXHAUSTED, http-429,      limiting the rate
            RETRIES_EXHAUSTED, no-connection, Check their network
            REJECTED,          21408,         geo permissions
            REJECTED,          not-written,   Fix the template
            REJECTED,          http-400,      its answer says why
            UNDELIVERABLE,     undelivered,   did not arrive
            OUTCOME_UNKNOWN,   21408,         may have sent it
            DEADLINE_PASSED,   http-429,      deadline has passed
            """)
    void dependsOnTheReasonAndThenOnTheCode(Reason reason, String code, String advice) {
        assertThat(FailureAdvice.on(new FailureCause(reason, Channel.SMS, code)))
                .contains(advice);
    }
}
