package dev.tickler.intake.imports.file;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ProxyReader;

/** Reads a file's text, and fails on a row that is too long. */
final class TextFile extends ProxyReader {
    /** Allows for the text of later rows that a buffering reader has already fetched. */
    private static final int READ_AHEAD = 100_000;

    private int line = 1;
    private long characters;

    private TextFile(Reader text) {
        super(text);
    }

    /** A byte-order mark overrides the encoding. Bytes that do not fit raise a {@link CharacterCodingException}. */
    static TextFile open(Path file, Charset encoding) throws IOException {
        BOMInputStream bytes = BOMInputStream.builder()
                .setPath(file)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        Charset charset = bytes.hasBOM() ? Charset.forName(bytes.getBOMCharsetName()) : encoding;
        return new TextFile(new InputStreamReader(bytes, charset.newDecoder()));
    }

    void startRow(int line) {
        this.line = line;
        characters = 0;
        FileLimits.checkLine(line - 1);
    }

    int line() {
        return line;
    }

    @Override
    protected void afterRead(int count) {
        characters += count;
        if (characters > FileLimits.MAX_ROW_CHARACTERS + READ_AHEAD) {
            throw new InvalidFileException("The row at line " + line + " is longer than "
                    + FileLimits.MAX_ROW_CHARACTERS + " characters. Is a closing quote missing?");
        }
    }
}
