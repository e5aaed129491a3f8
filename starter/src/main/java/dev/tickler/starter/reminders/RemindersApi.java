package dev.tickler.starter.reminders;

import dev.tickler.starter.access.Caller;
import dev.tickler.starter.listing.CountedPage;
import dev.tickler.starter.listing.Paging;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class RemindersApi {
    private final ReminderService reminders;

    RemindersApi(ReminderService reminders) {
        this.reminders = reminders;
    }

    @GetMapping("/v1/reminders")
    @Operation(summary = "List reminders by due time")
    @Nullable
    CountedPage<ReminderItem> list(
            @AuthenticationPrincipal Caller caller,
            ReminderParameters parameters,
            Paging paging,
            @RequestParam(required = false) @Nullable String format,
            HttpServletResponse response)
            throws IOException {
        return reminders.list(caller, parameters).answer(paging, format, response);
    }
}
