package dev.tickler.starter.links;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickler.messages.LinkPageRenderer;
import dev.tickler.messages.LinkSigner;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/**
 * The pages behind the links in an email. Mail scanners follow every link, so a GET only asks and a POST acts. The body
 * of a POST is never read, because the signed URL says what to do. That also serves one-click unsubscribe (RFC 8058).
 */
@RestController
@RequestMapping(LinkSigner.PATH + "/{*path}")
class LinkPages {
    private final LinkService links;

    LinkPages(LinkService links) {
        this.links = links;
    }

    @GetMapping
    ResponseEntity<String> show(@PathVariable String path) {
        return html(links.show(path));
    }

    @PostMapping
    ResponseEntity<String> confirm(@PathVariable String path) {
        return html(links.confirm(path));
    }

    private static ResponseEntity<String> html(Optional<String> page) {
        return ResponseEntity.status(page.isPresent() ? HttpStatus.OK : HttpStatus.NOT_FOUND)
                .contentType(new MediaType(MediaType.TEXT_HTML, UTF_8))
                .header("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'")
                .header("Referrer-Policy", "no-referrer")
                .body(page.orElse(LinkPageRenderer.BAD_LINK));
    }
}
