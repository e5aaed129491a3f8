package dev.tickler.messages;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.samskivert.mustache.MustacheException;
import com.samskivert.mustache.Template;
import dev.tickler.domain.calendar.Step;
import dev.tickler.intake.config.InvalidSettingException;
import dev.tickler.intake.config.Tenants;
import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.intake.fields.ValueParsers;
import dev.tickler.messages.Templates.Scope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the replacement templates. A file that would never be used is an error, like one that would fail. */
final class TemplateFolder {
    private static final Pattern NAME = Pattern.compile(
            "(?<part>\\w+)(?:\\.(?<step>(?:0|[1-9]\\d*)d|correction|escalation|uncovered))?(?:\\.(?<locale>[A-Za-z]{2}(?:[-_]\\w+)*))?(?<type>\\.\\w+)");
    private static final String NAMING_RULE = "must be named subject.txt, email.txt, email.html or sms.txt, "
            + "with any step and locale before the ending, as in email.30d.de.html or subject.escalation.txt";

    private final Path root;
    private final Map<Scope, Template> templates = new HashMap<>();
    private final List<String> problems = new ArrayList<>();

    private TemplateFolder(Path root) {
        this.root = root;
    }

    static Map<Scope, Template> read(Path root, Tenants tenants) {
        TemplateFolder folder = new TemplateFolder(root);
        for (Path entry : folder.list(root)) {
            String name = entry.getFileName().toString();
            if (!Files.isDirectory(entry)) {
                folder.add(entry, Templates.ANY);
            } else if (tenants.byId().containsKey(name)) {
                folder.list(entry).forEach(file -> folder.add(file, name));
            } else {
                folder.addProblem(entry, "must be named after a tenant that is listed in the configuration file");
            }
        }
        if (!folder.problems.isEmpty()) {
            throw new InvalidSettingException(
                    "In the templates in " + root + ":\n  " + String.join("\n  ", folder.problems));
        }
        return Map.copyOf(folder.templates);
    }

    /** Hidden entries belong to Git, a file manager or a mounted volume. */
    private List<Path> list(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !entry.getFileName().toString().startsWith("."))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new InvalidSettingException("The templates in " + folder + " cannot be read.");
        }
    }

    private void add(Path file, String tenantId) {
        try {
            Scope scope = scopeOf(file.getFileName().toString(), tenantId);
            String source = Files.readString(file);
            if (source.isBlank()) {
                addProblem(file, "is empty");
            }
            Template template = scope.part().syntax.compile(source);
            TemplateTagValidator.problemsOf(template).forEach(problem -> addProblem(file, problem));
            if (templates.put(scope, template) != null) {
                addProblem(file, "is for the same locale as another file");
            }
        } catch (InvalidValueException e) {
            addProblem(file, requireNonNull(e.getMessage()));
        } catch (MustacheException e) {
            addProblem(file, "is not valid Mustache: " + e.getMessage());
        } catch (IOException e) {
            addProblem(file, "cannot be read as UTF-8 text");
        }
    }

    private static Scope scopeOf(String fileName, String tenantId) {
        Matcher name = NAME.matcher(fileName);
        if (!name.matches()) {
            throw new InvalidValueException(NAMING_RULE);
        }
        MessagePart part = MessagePart.named(name.group("part") + name.group("type"))
                .orElseThrow(() -> new InvalidValueException(NAMING_RULE));
        String step = requireNonNullElse(name.group("step"), Templates.ANY);
        if (part == MessagePart.SMS && Step.isToOwner(step)) {
            throw new InvalidValueException("would never be used, since the owner gets only emails");
        }
        String locale = name.group("locale");
        return new Scope(part, tenantId, step, locale == null ? Templates.ANY : tagOf(locale));
    }

    private static String tagOf(String locale) {
        try {
            return ValueParsers.locale(locale).toLanguageTag();
        } catch (InvalidValueException e) {
            throw new InvalidValueException("has the locale " + locale + ", which " + e.getMessage());
        }
    }

    private void addProblem(Path file, String problem) {
        problems.add(root.relativize(file) + " " + problem);
    }
}
