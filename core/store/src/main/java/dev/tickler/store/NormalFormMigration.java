package dev.tickler.store;

import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.contract.NormalForm;
import java.util.HashSet;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.JdbcTemplate;

/**
 * Rewrites stored addresses in their {@link NormalForm}. Each reminder keeps its id, which is its idempotency key; the
 * planner finds it by its address and step. Contracts keep their ids too, and get aliases for {@link IdResolver}.
 */
final class NormalFormMigration extends RepeatableMigration {
    private static final Logger log = LoggerFactory.getLogger(NormalFormMigration.class);

    private final Set<String> replacedSpellings = new HashSet<>();

    /** Flyway orders repeatable migrations by their descriptions, so this runs before the keywords are derived. */
    NormalFormMigration() {
        super("addresses and ids", 1);
    }

    @Override
    void migrate(JdbcTemplate jdbc) {
        rewrite(jdbc, "contracts", "terms", "terms IS NOT NULL", (row, n) -> normalizeTerms(row.getString("terms")));
        rewrite(jdbc, "reminders", "address", "TRUE", (row, n) -> normalize(row.getString("address")));
        jdbc.query("SELECT DISTINCT address FROM suppressions", (row, n) -> row.getString(1))
                .forEach(this::normalize);
        for (String spelling : replacedSpellings) {
            String normal = NormalForm.address(spelling);
            moveSuppressions(jdbc, spelling, normal);
            moveSuppressions(jdbc, SuppressionRepository.hashed(spelling), SuppressionRepository.hashed(normal));
        }
        forEachPage(
                jdbc,
                "contracts",
                "TRUE",
                (row, n) -> ContractKey.parse(row.getString("id")),
                keys -> keys.forEach(key -> addAliases(jdbc, key)));
    }

    private String normalize(String address) {
        String normal = NormalForm.address(address);
        if (!normal.equals(address)) {
            replacedSpellings.add(address);
        }
        return normal;
    }

    private String normalizeTerms(String json) {
        ContractTerms terms = StoredTerms.fromJson(json);
        ContractTerms normal = terms.withEmails(this::normalize);
        return normal.equals(terms) ? json : StoredTerms.toJson(normal);
    }

    private static void moveSuppressions(JdbcTemplate jdbc, String from, String to) {
        jdbc.update("""
                INSERT INTO suppressions (address, tenant_id, reason, created_at)
                SELECT ?, tenant_id, reason, created_at FROM suppressions WHERE address = ?
                ON CONFLICT DO NOTHING""", to, from);
        jdbc.update("DELETE FROM suppressions WHERE address = ?", from);
    }

    /** A contract is found by its exact id, and by that id's normal form unless another contract has it. */
    private static void addAliases(JdbcTemplate jdbc, ContractKey key) {
        ContractKey normal = new ContractKey(key.tenantId(), NormalForm.id(key.contractId()));
        if (normal.equals(key)) {
            return;
        }
        addAlias(jdbc, key.contractId(), key);
        boolean taken = !jdbc.queryForList("SELECT id FROM contracts WHERE id = ?", normal.toString())
                .isEmpty();
        if (taken || !addAlias(jdbc, normal.contractId(), key)) {
            log.warn(
                    "The contract {} is stored under several spellings of its id, and each sends its own reminders."
                            + " See Upgrading in docs/operations.md.",
                    normal);
        }
    }

    private static boolean addAlias(JdbcTemplate jdbc, String alias, ContractKey key) {
        String insert =
                "INSERT INTO contract_aliases (alias, tenant_id, contract_id) VALUES (?, ?, ?) ON CONFLICT DO NOTHING";
        return jdbc.update(insert, alias, key.tenantId(), key.contractId()) > 0;
    }
}
