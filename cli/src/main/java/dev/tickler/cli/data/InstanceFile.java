package dev.tickler.cli.data;

import static java.util.stream.Collectors.toMap;

import dev.tickler.cli.output.CommandFailedException;
import dev.tickler.platform.config.Settings;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;

/** The file in which a running {@code tickler up} lists its services' addresses. It holds none of the user's secrets. */
public final class InstanceFile {
    private static final String FILE = "addresses.properties";

    /** The user's settings that are safe to write to the file. The database's URL can hold a password, so it is not one. */
    private static final List<String> NON_SECRET_SETTINGS = List.of(
            "TEMPORAL_ADDRESS",
            "TEMPORAL_NAMESPACE",
            "TICKLER_SQS_DLQ_URL",
            "TICKLER_SQS_EVENTS_URL",
            "TICKLER_PUBLIC_URL",
            "SENDGRID_BASE_URL",
            "TWILIO_BASE_URL");

    private InstanceFile() {}

    /** Closing the result deletes the file, since another program may get those ports next. */
    public static AutoCloseable write(DataFolder folder, Settings given, Map<String, String> local) {
        Properties addresses = new Properties();
        NON_SECRET_SETTINGS.forEach(name -> given.text(name).ifPresent(value -> addresses.setProperty(name, value)));
        addresses.putAll(local);
        addresses.remove("TICKLER_API_KEY");
        Path file = folder.privateFile(FILE);
        try (Writer writer = Files.newBufferedWriter(file)) {
            addresses.store(writer, "For `tickler doctor` and `tickler dead-letters compare`");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return () -> Files.deleteIfExists(file);
    }

    /** Adds the file's values for the settings that are unset. Empty if no instance is running in that folder. */
    static Optional<Settings> fillIn(Settings given, Path folder) {
        Properties addresses = new Properties();
        try (Reader reader = Files.newBufferedReader(folder.resolve(FILE))) {
            addresses.load(reader);
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw new CommandFailedException("Cannot read " + folder.resolve(FILE) + ": " + e);
        }
        // Temporal's settings are taken all together or not at all, so that one cluster's key never goes to another.
        return Optional.of(given.with(addresses.stringPropertyNames().stream()
                .filter(name -> !given.has(name.startsWith("TEMPORAL_") ? "TEMPORAL_ADDRESS" : name))
                .collect(toMap(name -> name, addresses::getProperty))));
    }
}
