package dev.tickler.starter.console;

import dev.tickler.starter.http.ApiException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.util.StringUtils;
import org.springframework.web.servlet.ModelAndView;

/**
 * Why a form was refused. The form's own page is shown again with it, so that the user can correct the input.
 *
 * @param field the name of the field at fault; null if the refusal is not about one field
 */
public record FormError(@Nullable String field, String message) {
    /** Adds the error to the page as {@code formError}. Rethrows it if different input could not fix it. */
    static ModelAndView show(ApiException refusal, ModelAndView page) {
        if (!refusal.getStatusCode().isSameCodeAs(HttpStatus.BAD_REQUEST)
                && !refusal.getStatusCode().isSameCodeAs(HttpStatus.CONFLICT)) {
            throw refusal;
        }
        page.setStatus(refusal.getStatusCode());
        return page.addObject("formError", new FormError(refusal.field(), refusal.getMessage()));
    }

    /** The sentence to show beside the field of this name, or null if that field is not at fault. */
    public @Nullable String beside(String name) {
        return name.equals(field) ? "This" + message.substring(name.length()) + "." : null;
    }

    /** The sentence to show above the form. */
    public String sentence() {
        return StringUtils.capitalize(message) + (message.endsWith(".") ? "" : ".");
    }
}
