package dev.tickler.intake.imports.file;

import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One row of a table.
 *
 * @param line where it starts, as an editor or a spreadsheet numbers it
 * @param defect why its cells cannot be trusted; null if they can
 */
public record Row(int line, List<Cell> cells, @Nullable String defect) {
    public Cell cell(int index) {
        return index < cells.size() ? cells.get(index) : Cell.BLANK;
    }

    public boolean isBlank() {
        return defect == null && cells.stream().allMatch(Cell::isBlank);
    }

    /** Saves memory: all rows are held until the last is checked, and objects are several times larger. */
    public byte[] pack() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(256);
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeInt(line);
            out.writeUTF(requireNonNullElse(defect, ""));
            for (Cell cell : cells) {
                out.writeUTF(cell.text());
                out.writeBoolean(cell.number());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public static Row unpack(byte[] packed) {
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(packed))) {
            int line = in.readInt();
            String defect = in.readUTF();
            List<Cell> cells = new ArrayList<>();
            while (in.available() > 0) {
                cells.add(new Cell(in.readUTF(), in.readBoolean()));
            }
            return new Row(line, cells, defect.isEmpty() ? null : defect);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
