package dev.tickler.starter.console;

/** The message that a page shows about the action that led to it. */
enum FlashMessage {
    REDRIVING("The redrive is on its way. Reload in a moment to see how it went."),
    DISCARDING("The discard is on its way. Nothing will be sent."),
    ALREADY_CLOSED("This dead letter was closed already, so nothing was done."),
    QUEUED("The decisions are queued, and are carried out at the pace you chose. Reload to follow them."),
    ACKNOWLEDGED("The renewal is acknowledged. No more reminders are sent for it."),
    WAIVED("The renewal is waived. No more reminders are sent for it."),
    ERASED("The personal data is erased."),
    REINSTATED("The contract is reinstated. Send or import it again to bring it back.");

    private final String text;

    FlashMessage(String text) {
        this.text = text;
    }

    String text() {
        return text;
    }
}
