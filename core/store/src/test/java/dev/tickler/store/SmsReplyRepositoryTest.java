package dev.tickler.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.SampleContract;
import dev.tickler.domain.receipt.SmsKeyword;
import dev.tickler.store.SmsReplyRepository.SmsReply;
import java.util.List;
import org.junit.jupiter.api.Test;

class SmsReplyRepositoryTest extends DatabaseTestBase {
    @Test
    void pagesNewestFirstAndKeepsEachTextOnce() {
        receive("SM1", "one\0", SmsKeyword.NONE);
        receive("SM2", "two", SmsKeyword.NONE);
        now = now.plusSeconds(1);
        receive("SM0", "three", SmsKeyword.NONE);
        receive("SM1", "again", SmsKeyword.NONE);

        assertThat(store.smsReplies().page("*", null, 2))
                .extracting(SmsReply::text)
                .containsExactly("three", "two");
        assertThat(store.smsReplies().page("*", "SM2", 2))
                .extracting(SmsReply::text)
                .containsExactly("one");
        assertThat(store.smsReplies().page("acme", null, 2)).isEmpty();
    }

    @Test
    void erasingKeepsTheOptOutAndStillIgnoresAReplay() {
        receive("SM1", "START", SmsKeyword.START);
        receive("SM2", "STOP please", SmsKeyword.STOP);
        store.smsReplies().receive("SM3", "+12025550199", "Who is this?", SmsKeyword.NONE);

        store.smsReplies().eraseAllFrom(List.of(SampleContract.EMAIL, SampleContract.PHONE));
        receive("SM1", "START", SmsKeyword.START);

        assertThat(store.smsReplies().page("*", null, 9))
                .extracting(SmsReply::id)
                .containsExactly("SM3");
        assertThat(db.sql("SELECT body FROM sms_replies").query().singleColumn())
                .containsOnly(null, "Who is this?");
        assertThat(store.suppressions().of("acme", List.of(SampleContract.PHONE)))
                .hasSize(1);
    }

    private void receive(String id, String text, SmsKeyword effect) {
        store.smsReplies().receive(id, SampleContract.PHONE, text, effect);
    }
}
