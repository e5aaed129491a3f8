package dev.tickler.store;

import static dev.tickler.domain.SampleContract.contract;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.contract.Recipient;
import java.util.List;
import org.junit.jupiter.api.Test;

class ContractSearchTest extends DatabaseTestBase {
    @Test
    void findsANameHoweverItIsSpelt() {
        admit(
                contract("A").of("Müller GmbH").upserted(now),
                contract("B").of("Mueller AG").upserted(now),
                contract("C").of("O’Brien & Weiß").upserted(now),
                contract("D").of("D'Arcy Søndergård").upserted(now));

        assertFinds(List.of("Müller", "Mu\u0308ller", "MUELLER", "Muller"), "A", "B");
        assertFinds(List.of("O'Brien", "O’Brien", "o´brien", "Weiss", "weiß"), "C");
        assertFinds(List.of("D’Arcy", "Sondergard", "Soendergaard"), "D");
    }

    @Test
    void findsAContactByNameOrByANumberAsPeopleWriteIt() {
        admit(
                contract("A")
                        .to(new Recipient("Samuel Jäger", null, "+4915123456789", true))
                        .upserted(now),
                contract("B").upserted(now));

        assertFinds(List.of("Samuel", "samuel jaeger", "Samuel Jager"), "A");
        assertFinds(List.of("0151/23456789", "+49 (0)151 2345–6789", "0049 151 234 567 89"), "A");
    }

    private void assertFinds(List<String> queries, String... contractIds) {
        assertThat(queries)
                .allSatisfy(query -> assertThat(store.contracts().search("acme", query, "", 10))
                        .extracting(found -> found.key().contractId())
                        .containsExactly(contractIds));
    }
}
