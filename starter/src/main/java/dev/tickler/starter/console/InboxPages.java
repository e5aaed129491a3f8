package dev.tickler.starter.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@RequestMapping("/console/inbox")
class InboxPages {
    /**
     * An email may style itself inline and open links in a new tab. It may do nothing else, even when opened directly.
     */
    private static final String EMAIL_POLICY =
            "sandbox allow-popups allow-popups-to-escape-sandbox; default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'";

    /** The pages behind the links refuse to be shown in a frame, so they open in a new tab, as from a mail program. */
    private static final String LINKS_IN_A_NEW_TAB = "<base target=\"_blank\">";

    private final SimulatorInbox inbox;

    InboxPages(SimulatorInbox inbox) {
        this.inbox = inbox;
    }

    @GetMapping
    String list(@RequestParam(required = false) @Nullable String to, Model model) {
        model.addAttribute("to", to)
                .addAttribute("maxItems", SimulatorInbox.MAX_ITEMS)
                .addAttribute("items", inbox.latest(to));
        return "console/inbox";
    }

    @GetMapping("/message")
    String show(@RequestParam String to, @RequestParam Instant at, Model model) {
        model.addAttribute("item", inbox.find(to, at));
        return "console/message";
    }

    @GetMapping("/html")
    ResponseEntity<String> html(@RequestParam String to, @RequestParam Instant at) {
        return ResponseEntity.ok()
                .contentType(new MediaType(MediaType.TEXT_HTML, UTF_8))
                .header("Content-Security-Policy", EMAIL_POLICY)
                .body(inbox.find(to, at).html() + LINKS_IN_A_NEW_TAB);
    }
}
