package dev.tickler.starter.renewals;

import static java.util.stream.Collectors.toMap;

import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.contract.Money;
import dev.tickler.domain.coverage.Coverage;
import dev.tickler.domain.coverage.RenewalStatus;
import dev.tickler.starter.listing.ExportableList;
import dev.tickler.starter.listing.Page;
import dev.tickler.starter.listing.Paging;
import dev.tickler.store.ContractRepository;
import dev.tickler.store.RenewalQuery;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The renewals that one request asks for, in order of deadline. */
public final class RenewalList implements ExportableList<RenewalItem> {
    /** Amounts are in each contract's terms, so adding them up means reading every contract. */
    public static final int MAX_SUMMED = 500;

    private final ContractRepository contracts;
    private final RenewalQuery query;

    RenewalList(RenewalQuery query, ContractRepository contracts) {
        this.query = query;
        this.contracts = contracts;
    }

    @Override
    public Page<RenewalItem> page(Paging paging) {
        RenewalQuery.Cursor after = paging.position(RenewalList::parseCursor).orElse(RenewalQuery.Cursor.START);
        Page<RenewalStatus> page = paging.page(query.page(after, paging.toFetch()), RenewalList::cursorAfter);
        Map<ContractKey, ContractTerms> terms = contracts.termsOf(
                page.items().stream().map(RenewalStatus::contract).toList());
        return page.map(status -> RenewalItem.of(status, terms.get(status.contract())));
    }

    @Override
    public long total() {
        return query.count();
    }

    public Map<Coverage, Long> totalsByCoverage() {
        return query.countByCoverage();
    }

    /**
     * One sum for each currency, and one for the amounts without a currency. For up to {@link #MAX_SUMMED} renewals.
     */
    public List<Money> amounts() {
        Map<String, Money> sums = Paging.all(this::page)
                .flatMap(item -> Stream.ofNullable(item.amount())
                        .map(amount -> new Money(new BigDecimal(amount), item.currency())))
                .collect(toMap(
                        price -> String.valueOf(price.currency()),
                        price -> price,
                        (one, other) -> new Money(one.amount().add(other.amount()), one.currency()),
                        TreeMap::new));
        return List.copyOf(sums.values());
    }

    @Override
    public void sendCsv(HttpServletResponse response) throws IOException {
        RenewalItem.CSV.send("renewals", Paging.all(this::page), response);
    }

    private static String cursorAfter(RenewalStatus status) {
        return Paging.encode(
                status.renewal().deadline() + " " + status.renewal().date() + " " + status.contract());
    }

    private static RenewalQuery.Cursor parseCursor(String cursor) {
        String[] parts = Paging.decode(cursor).split(" ", 3);
        if (parts.length != 3 || !parts[2].contains("/")) {
            throw new IllegalArgumentException("A cursor has two dates and a contract");
        }
        return new RenewalQuery.Cursor(
                LocalDate.parse(parts[0]), ContractKey.parse(parts[2]), LocalDate.parse(parts[1]));
    }
}
