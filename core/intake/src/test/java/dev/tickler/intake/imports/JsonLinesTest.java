package dev.tickler.intake.imports;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.node.ObjectNode;

class JsonLinesTest {
    private final DryRunFixture run;

    JsonLinesTest(@TempDir Path folder) {
        run = new DryRunFixture(folder);
    }

    @Test
    void readsBackTheEventsThatADryRunPrints() throws IOException {
        List<String> printed = run.of(Path.of("../../examples/contracts.csv")).events.stream()
                .map(ObjectNode::toString)
                .toList();

        assertThat(run.jsonLines(String.join("\n", printed)).events)
                .map(ObjectNode::toString)
                .isEqualTo(printed);
    }

    @Test
    void readsFlatRowsLikeThoseOfATable() throws IOException {
        run.jsonLines("""
                {"Contract ID": 7, "Customer": "A", "Renewal Date": "30 June 2027", "Email": "a@example.com"}

                {"Contract ID": 7, "Email": "b@example.com", "amount": 1.234, "fields": {"plan": "Gold"}}
                {"Contract ID": 8,
                """);

        assertThat(run.values("/recipients/1/email")).containsExactly("b@example.com");
        assertThat(run.values("/amount")).containsExactly("1.234");
        assertThat(run.values("/fields/plan")).containsExactly("Gold");
        assertThat(run.errors).singleElement().asString().contains("line 4", "not valid JSON");
    }

    @Test
    void validatesEventsAsTheApiDoes() throws IOException {
        String event = """
                {"contractId": "%s", "customer": "A", "renewalDate": "2027-06-30", "recipients": [{"email": "a@example.com"}]%s}
                """;
        run.jsonLines(event.formatted("C-1", "") + event.formatted("C-2", ", \"noticeDay\": 3")
                + event.formatted("C-3", "").repeat(2) + "[]");

        assertThat(run.values("/contractId")).containsExactly("C-1");
        assertThat(run.errors)
                .satisfiesExactly(
                        error -> assertThat(error).startsWith("line 2: noticeDay is not a known field"),
                        error -> assertThat(error).startsWith("line 4: the contract is also in line 3"),
                        error -> assertThat(error).startsWith("line 5: the line must be one JSON object"));
    }
}
