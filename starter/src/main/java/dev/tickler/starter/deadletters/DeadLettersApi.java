package dev.tickler.starter.deadletters;

import dev.tickler.domain.reminder.Decision;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.listing.Page;
import dev.tickler.starter.listing.Paging;
import io.swagger.v3.oas.annotations.Operation;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/v1/dead-letters")
class DeadLettersApi {
    private static final String DEFAULT_PER_SECOND = "" + BulkOptions.DEFAULT_PER_SECOND;

    private final DeadLetterQueries queries;
    private final DeadLetterService decisions;

    DeadLettersApi(DeadLetterQueries queries, DeadLetterService decisions) {
        this.queries = queries;
        this.decisions = decisions;
    }

    @GetMapping
    @Operation(summary = "List the open dead letters, oldest first")
    Page<DeadLetterItem> list(@AuthenticationPrincipal Caller caller, DeadLetterSelection selection, Paging paging) {
        return queries.list(caller, selection, paging);
    }

    @GetMapping("/causes")
    @Operation(summary = "Group the open dead letters by cause")
    Page<DeadLetterQueries.Group> causes(@AuthenticationPrincipal Caller caller, DeadLetterSelection selection) {
        return new Page<>(queries.causes(caller, selection), null);
    }

    @GetMapping("/{id}")
    @Operation(summary = "Show a dead letter with its attempts, advice and audit trail")
    DeadLetterView show(@AuthenticationPrincipal Caller caller, @PathVariable String id) {
        return queries.show(caller, id);
    }

    @PostMapping("/{id}/redrive")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Send one again, under the same key")
    DeadLetterService.Answer redrive(
            @AuthenticationPrincipal Caller caller,
            @PathVariable String id,
            @RequestParam(defaultValue = "false") boolean mayDuplicate,
            @RequestParam(defaultValue = "false") boolean dryRun,
            @RequestParam(required = false) @Nullable String preview) {
        return decisions.decide(caller, id, Decision.redrive(mayDuplicate), dryRun, preview);
    }

    @PostMapping("/{id}/discard")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Give up on one")
    DeadLetterService.Answer discard(
            @AuthenticationPrincipal Caller caller,
            @PathVariable String id,
            @RequestParam(defaultValue = "false") boolean dryRun,
            @RequestParam(required = false) @Nullable String preview) {
        return decisions.decide(caller, id, Decision.DISCARD, dryRun, preview);
    }

    @PostMapping("/redrive")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Redrive all that the filters find")
    BulkOptions.Result redriveAll(
            @AuthenticationPrincipal Caller caller,
            DeadLetterSelection selection,
            @RequestParam(defaultValue = "false") boolean mayDuplicate,
            @RequestParam(defaultValue = "false") boolean all,
            @RequestParam(defaultValue = "false") boolean dryRun,
            @RequestParam(defaultValue = DEFAULT_PER_SECOND) int perSecond,
            @RequestParam(required = false) @Nullable String preview) {
        return decisions.decideAll(
                caller, selection, Decision.redrive(mayDuplicate), new BulkOptions(all, dryRun, perSecond, preview));
    }

    @PostMapping("/discard")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Discard all that the filters find")
    BulkOptions.Result discardAll(
            @AuthenticationPrincipal Caller caller,
            DeadLetterSelection selection,
            @RequestParam(defaultValue = "false") boolean all,
            @RequestParam(defaultValue = "false") boolean dryRun,
            @RequestParam(defaultValue = DEFAULT_PER_SECOND) int perSecond,
            @RequestParam(required = false) @Nullable String preview) {
        return decisions.decideAll(
                caller, selection, Decision.DISCARD, new BulkOptions(all, dryRun, perSecond, preview));
    }
}
