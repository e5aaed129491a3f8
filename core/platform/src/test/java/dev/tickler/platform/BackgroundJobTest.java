package dev.tickler.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.springframework.boot.availability.ApplicationAvailability;
import org.springframework.boot.availability.ApplicationAvailabilityBean;
import org.springframework.boot.availability.LivenessState;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;

class BackgroundJobTest {
    static final class FailingJob extends BackgroundJob {
        final AtomicInteger rounds = new AtomicInteger();

        FailingJob() {
            super("do the test's work");
        }

        @Override
        protected Duration round() {
            if (rounds.incrementAndGet() == 1) {
                throw new IllegalStateException("This is tried again");
            }
            throw new StackOverflowError("This ends the job");
        }
    }

    @Test
    void survivesAnExceptionButFailsTheLivenessProbeAfterAnError() {
        try (var context =
                new AnnotationConfigApplicationContext(ApplicationAvailabilityBean.class, FailingJob.class)) {
            ApplicationAvailability availability = context.getBean(ApplicationAvailability.class);

            await().until(() -> availability.getState(LivenessState.class) == LivenessState.BROKEN);
            assertThat(context.getBean(FailingJob.class).rounds).hasValue(2);
        }
    }
}
