package dev.tickler.starter.console;

import dev.tickler.domain.access.Role;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.policies.KnownTenants;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.InstantSource;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.TypeMismatchException;
import org.springframework.beans.propertyeditors.StringTrimmerEditor;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.ProblemDetail;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.ui.Model;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.WebDataBinder;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.InitBinder;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.servlet.ModelAndView;

/** Adds the model attributes that every console page uses, and shows errors as pages. */
@ControllerAdvice(basePackageClasses = ConsoleAdvice.class)
@Order(Ordered.HIGHEST_PRECEDENCE)
class ConsoleAdvice {
    private static final Logger log = LoggerFactory.getLogger(ConsoleAdvice.class);

    private final SimulatorInbox inbox;
    private final TemporalUiLinks temporalUi;
    private final KnownTenants knownTenants;
    private final FlashMessageCookie flashMessages;
    private final InstantSource clock;

    ConsoleAdvice(
            SimulatorInbox inbox,
            TemporalUiLinks temporalUi,
            KnownTenants knownTenants,
            FlashMessageCookie flashMessages,
            InstantSource clock) {
        this.inbox = inbox;
        this.temporalUi = temporalUi;
        this.knownTenants = knownTenants;
        this.flashMessages = flashMessages;
        this.clock = clock;
    }

    /** A filter form sends its empty fields too, and they mean "any". */
    @InitBinder
    void takeBlankAsAbsent(WebDataBinder binder) {
        binder.registerCustomEditor(String.class, new StringTrimmerEditor(true));
    }

    @ModelAttribute
    void addCommonAttributes(
            @AuthenticationPrincipal @Nullable Caller caller, HttpServletRequest request, Model model) {
        model.addAttribute("caller", caller)
                .addAttribute("mayOperate", caller != null && caller.has(Role.OPERATE))
                .addAttribute("simulating", inbox.exists())
                .addAttribute("currentUrl", CurrentUrl.of(request))
                .addAttribute("format", new Formats(clock.instant()))
                .addAttribute("temporalUi", temporalUi)
                .addAttribute("knownTenants", knownTenants);
    }

    @ModelAttribute("flashMessage")
    @Nullable
    String flashMessage(HttpServletRequest request, HttpServletResponse response) {
        return flashMessages.take(request, response).map(FlashMessage::text).orElse(null);
    }

    @ExceptionHandler
    ModelAndView failed(
            Exception e, @AuthenticationPrincipal @Nullable Caller caller, HttpServletRequest request, Model model) {
        ProblemDetail problem = problemOf(e);
        addCommonAttributes(caller, request, model);
        model.addAttribute("status", problem.getStatus()).addAttribute("detail", problem.getDetail());
        return new ModelAndView("error", model.asMap(), HttpStatusCode.valueOf(problem.getStatus()));
    }

    private static ProblemDetail problemOf(Exception e) {
        return switch (e) {
            case ErrorResponse refusal -> refusal.getBody();
            case TypeMismatchException mismatch ->
                ProblemDetail.forStatusAndDetail(
                        HttpStatus.BAD_REQUEST, mismatch.getPropertyName() + " has a value of the wrong type");
            default -> {
                log.error("A page of the console failed", e);
                yield ProblemDetail.forStatus(HttpStatus.INTERNAL_SERVER_ERROR);
            }
        };
    }
}
