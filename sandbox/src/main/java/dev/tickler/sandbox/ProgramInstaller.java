package dev.tickler.sandbox;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Finds programs on the PATH, or installs them from conda-forge into the user's cache. */
public final class ProgramInstaller {
    private static final List<String> CONDA_CLIENTS = List.of("micromamba", "mamba", "conda");

    private ProgramInstaller() {}

    public static Optional<Path> onPath(String name) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(folder -> Path.of(folder, name))
                .filter(path -> Files.isRegularFile(path) && Files.isExecutable(path))
                .findFirst();
    }

    public static Path required(String name, String condaPackage) {
        return onPath(name)
                .or(() -> fromCondaForge(name, condaPackage, cache()))
                .orElseThrow(() -> new StartupException(name + " is missing. Install " + condaPackage
                        + ", or micromamba, with which it installs itself."));
    }

    /** Empty if there is no conda client, or it could not get the package. */
    public static Optional<Path> fromCondaForge(String name, String condaPackage, Path cache) {
        Path prefix = cache.resolve(condaPackage);
        Path program = prefix.resolve("bin").resolve(name);
        if (!Files.isExecutable(program)) {
            CONDA_CLIENTS.stream()
                    .flatMap(client -> onPath(client).stream())
                    .findFirst()
                    .ifPresent(client -> {
                        System.err.println("Installing " + condaPackage + " from conda-forge into " + prefix);
                        succeeds(List.of(
                                client.toString(),
                                "create",
                                "-qy",
                                "-p",
                                prefix.toString(),
                                "--override-channels",
                                "-c",
                                "conda-forge",
                                condaPackage));
                    });
        }
        return Optional.of(program).filter(Files::isExecutable);
    }

    public static Path cache() {
        String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
        return Path.of(System.getenv().getOrDefault("XDG_CACHE_HOME", home + "/.cache"), "tickler");
    }

    /** Runs a command and waits for it, showing only its error output. */
    static boolean succeeds(List<String> command) {
        try {
            return new ProcessBuilder(command)
                            .directory(new File("/"))
                            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                            .redirectError(ProcessBuilder.Redirect.INHERIT)
                            .start()
                            .onExit()
                            .join()
                            .exitValue()
                    == 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
