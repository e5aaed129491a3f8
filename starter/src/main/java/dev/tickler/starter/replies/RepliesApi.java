package dev.tickler.starter.replies;

import dev.tickler.starter.access.Caller;
import dev.tickler.starter.listing.Page;
import dev.tickler.starter.listing.Paging;
import dev.tickler.store.SmsReplyRepository.SmsReply;
import io.swagger.v3.oas.annotations.Operation;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class RepliesApi {
    private final ReplyService replies;

    RepliesApi(ReplyService replies) {
        this.replies = replies;
    }

    @GetMapping("/v1/replies")
    @Operation(summary = "List the texts that people have sent back, newest first")
    Page<SmsReply> list(
            @AuthenticationPrincipal Caller caller,
            @RequestParam(required = false) @Nullable String tenant,
            Paging paging) {
        return replies.list(caller, tenant, paging);
    }

    @DeleteMapping("/v1/replies/{sid}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Erase the number and the words of a reply")
    void erase(@AuthenticationPrincipal Caller caller, @PathVariable String sid) {
        replies.erase(caller, sid);
    }
}
