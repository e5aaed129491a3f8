package dev.tickler.cli.data;

import dev.tickler.cli.output.CommandFailedException;
import dev.tickler.messages.Secrets;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;

/** Where {@code tickler up} keeps its state. It holds personal data, so only its owner may enter. */
public final class DataFolder implements AutoCloseable {
    public static final String DEFAULT_PATH = "tickler-data";

    private static final String DATABASE_FILE = "tickler.db";
    private static final String KEY_FILE = "api-key";

    private final Path path;
    private final FileChannel lock;

    public DataFolder(Path folder) {
        path = folder.toAbsolutePath().normalize();
        try {
            Files.createDirectories(
                    path, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            lock = FileChannel.open(path.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.tryLock() == null) {
                throw new CommandFailedException(
                        "Another Tickler is using " + path + ". Stop it, or choose another folder with --data.");
            }
        } catch (IOException e) {
            throw new CommandFailedException("Cannot use " + path + " as the data folder: " + e);
        }
    }

    public static Optional<String> storedApiKey(Path folder) {
        try {
            Path file = folder.resolve(KEY_FILE);
            return Files.exists(file)
                    ? Optional.of(Files.readString(file).strip()).filter(key -> !key.isEmpty())
                    : Optional.empty();
        } catch (IOException e) {
            throw new CommandFailedException("Cannot read the API key: " + e);
        }
    }

    public static boolean hasDatabase(Path folder) {
        return Files.exists(folder.resolve(DATABASE_FILE));
    }

    public Path path() {
        return path;
    }

    public Path keyFile() {
        return path.resolve(KEY_FILE);
    }

    public String apiKey() {
        return storedApiKey(path).orElseGet(() -> {
            String key = Secrets.random();
            try {
                Files.writeString(privateFile(KEY_FILE), key + "\n");
                return key;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    public String databaseUrl() {
        return "jdbc:sqlite:" + privateFile(DATABASE_FILE).toUri();
    }

    /** Creates a file that only its owner can read, because the folder may have existed with wider permissions. */
    Path privateFile(String name) {
        Path file = path.resolve(name);
        try {
            return Files.exists(file)
                    ? file
                    : Files.createFile(
                            file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
