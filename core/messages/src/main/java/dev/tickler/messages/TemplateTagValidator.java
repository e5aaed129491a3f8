package dev.tickler.messages;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.util.LinkedHashSet;
import java.util.Set;

/** Checks every tag of a template. A trial run would miss those in sections that happen to be false. */
final class TemplateTagValidator implements Mustache.Visitor {
    private final Set<String> problems = new LinkedHashSet<>();

    private TemplateTagValidator() {}

    static Set<String> problemsOf(Template template) {
        TemplateTagValidator check = new TemplateTagValidator();
        template.visit(check);
        return check.problems;
    }

    @Override
    public void visitText(String text) {
        // JMustache treats an unclosed tag as text.
        if (text.contains("{{")) {
            problems.add("has a {{ that is never closed");
        }
    }

    @Override
    public void visitVariable(String name) {
        if (!TemplateVariables.exists(name)) {
            problems.add("uses {{" + name + "}}, which is not a variable. There are: "
                    + String.join(", ", TemplateVariables.names())
                    + ", fields.NAME and the phrases in docs/messages.md");
        }
    }

    @Override
    public boolean visitSection(String name) {
        visitVariable(name);
        return true;
    }

    @Override
    public boolean visitInvertedSection(String name) {
        return visitSection(name);
    }

    @Override
    public boolean visitBlock(String name) {
        return true;
    }

    @Override
    public boolean visitInclude(String name) {
        problems.add("includes " + name + ", but templates cannot include others");
        return false;
    }

    @Override
    public boolean visitParent(String name) {
        return visitInclude(name);
    }
}
