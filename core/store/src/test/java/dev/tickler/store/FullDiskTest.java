package dev.tickler.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatRuntimeException;

import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FullDiskTest {
    /** At its limit of pages, SQLite fails as it does on a full disk. */
    @Test
    void isNotWritableForAWhileAfterAWriteFoundNoRoom(@TempDir Path folder) {
        try (Database db = Database.open("jdbc:sqlite:" + folder.resolve("test.db") + "?max_page_count=500")) {
            InstallationRepository values = new InstallationRepository(db);
            assertThat(db.isWritable(Instant.now())).isTrue();

            assertThatRuntimeException().isThrownBy(() -> values.set("large", "x".repeat(5_000_000)));
            values.set("small", "fits");

            assertThat(values.find("small")).contains("fits");
            assertThat(db.isWritable(Instant.now())).isFalse();
            assertThat(db.isWritable(Instant.now().plusSeconds(60))).isTrue();
        }
    }
}
