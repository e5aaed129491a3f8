package dev.tickler.starter.listing;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A list that has a total, and can be read by the page or exported whole. */
public interface ExportableList<T> {
    Page<T> page(Paging paging);

    long total();

    /** Streams every item. */
    void sendCsv(HttpServletResponse response) throws IOException;

    /** Sends the whole list if {@code format} asks for CSV, and says whether it did. */
    default boolean exportIfAsked(@Nullable String format, HttpServletResponse response) throws IOException {
        boolean csv = "csv".equals(FilterValues.oneOf("format", format, new String[] {"json", "csv"}));
        if (csv) {
            sendCsv(response);
        }
        return csv;
    }

    /** Returns the page, or null after sending the whole list because {@code format} asks for CSV. */
    default @Nullable CountedPage<T> answer(Paging paging, @Nullable String format, HttpServletResponse response)
            throws IOException {
        if (exportIfAsked(format, response)) {
            return null;
        }
        Page<T> page = page(paging);
        return new CountedPage<>(page.items(), page.next(), total());
    }
}
