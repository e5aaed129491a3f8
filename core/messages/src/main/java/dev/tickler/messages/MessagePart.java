package dev.tickler.messages;

import java.util.Optional;
import java.util.stream.Stream;

/** The pieces of a message, each of which has a template of its own. */
enum MessagePart {
    SUBJECT("subject.txt", TemplateSyntax.PLAIN),
    TEXT("email.txt", TemplateSyntax.PLAIN),
    HTML("email.html", TemplateSyntax.HTML),
    SMS("sms.txt", TemplateSyntax.PLAIN);

    final String fileName;
    final TemplateSyntax syntax;

    MessagePart(String fileName, TemplateSyntax syntax) {
        this.fileName = fileName;
        this.syntax = syntax;
    }

    static Optional<MessagePart> named(String fileName) {
        return Stream.of(values())
                .filter(part -> part.fileName.equals(fileName))
                .findFirst();
    }
}
