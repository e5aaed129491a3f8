package dev.tickler.intake.imports.file;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ProxyReader;

/** A file's text, which gives up on a row that never ends. */
final class TextFile extends ProxyReader {
    /** What those who read from it may have buffered of later rows. */
    private static final int READ_AHEAD = 100_000;

    private int line = 1;
    private long characters;

    private TextFile(Reader text) {
        super(text);
    }

    /** A byte-order mark overrules the encoding. Bytes that do not fit raise a {@link CharacterCodingException}. */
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
        if (characters > FileLimits.ROW_CHARACTERS + READ_AHEAD) {
            throw new InvalidFileException("The row at line " + line + " is longer than " + FileLimits.ROW_CHARACTERS
                    + " characters. Is a closing quote missing?");
        }
    }
}
