package dev.tickler.starter.console;

import dev.tickler.starter.http.ApiException;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;

/** Answers a request for any console page that does not exist. */
@Controller
class NotFoundPage {
    @GetMapping("/console/**")
    String show() {
        throw ApiException.notFound("The console has no such page.");
    }
}
