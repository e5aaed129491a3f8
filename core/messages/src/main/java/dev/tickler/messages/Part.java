package dev.tickler.messages;

import java.util.Optional;
import java.util.stream.Stream;

/** The pieces of a message, each of which has a template of its own. */
enum Part {
    SUBJECT("subject.txt", Syntax.PLAIN),
    TEXT("email.txt", Syntax.PLAIN),
    HTML("email.html", Syntax.HTML),
    SMS("sms.txt", Syntax.PLAIN);

    final String fileName;
    final Syntax syntax;

    Part(String fileName, Syntax syntax) {
        this.fileName = fileName;
        this.syntax = syntax;
    }

    static Optional<Part> named(String fileName) {
        return Stream.of(values())
                .filter(part -> part.fileName.equals(fileName))
                .findFirst();
    }
}
