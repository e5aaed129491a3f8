package dev.tickler.starter.replies;

import dev.tickler.domain.contract.ContractKey;
import dev.tickler.intake.fields.ValueParsers;
import dev.tickler.platform.providers.TwilioStatuses;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.http.ApiException;
import dev.tickler.starter.listing.Page;
import dev.tickler.starter.listing.Paging;
import dev.tickler.store.AuditEvent;
import dev.tickler.store.AuditLog;
import dev.tickler.store.SmsReplyRepository;
import dev.tickler.store.SmsReplyRepository.SmsReply;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Stores, lists and erases the texts that people send back. */
@Component
public class ReplyService {
    private final SmsReplyRepository smsReplies;
    private final AuditLog audit;

    ReplyService(SmsReplyRepository smsReplies, AuditLog audit) {
        this.smsReplies = smsReplies;
        this.audit = audit;
    }

    /** Stores a reply, and applies a STOP or START in it. {@code optOutType} is Twilio's reading of it, or empty. */
    public void receive(String messageId, String phone, String text, String optOutType) {
        smsReplies.receive(messageId, phone, text, TwilioStatuses.keyword(optOutType, text));
    }

    /** Newest first. For one tenant, only those from numbers that it has texted. */
    public Page<SmsReply> list(Caller caller, @Nullable String tenant, Paging paging) {
        String tenantId = caller.scope(tenant);
        String afterId = paging.position(Paging::decode).orElse(null);
        return paging.page(smsReplies.page(tenantId, afterId, paging.toFetch()), reply -> Paging.encode(reply.id()));
    }

    /** Several tenants may see one reply, so a key that is limited to one of them cannot erase it. */
    public void erase(Caller caller, String id) {
        caller.requireEveryTenant();
        String messageId = ApiException.parse("the reply's id", id, ValueParsers::id);
        AuditEvent auditEvent = AuditEvent.of(caller.name(), "erase-reply", ContractKey.EVERY_TENANT)
                .detailed(messageId);
        if (!audit.record(auditEvent, () -> smsReplies.erase(messageId))) {
            throw ApiException.notFound("There is no reply with that id.");
        }
    }
}
