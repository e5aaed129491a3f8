package dev.tickler.intake.imports.draft;

import dev.tickler.domain.contract.NormalForm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Groups items by contract, in order of first appearance. An item with no contract id gets its own group. */
public final class ContractGrouper<T> {
    private final Map<String, List<T>> byId = new HashMap<>();
    private final List<List<T>> groups = new ArrayList<>();

    public void add(String contractId, T item) {
        (contractId.isEmpty() ? newGroup() : byId.computeIfAbsent(NormalForm.id(contractId), id -> newGroup()))
                .add(item);
    }

    public int size() {
        return groups.size();
    }

    public Stream<List<T>> groups() {
        return groups.stream();
    }

    private List<T> newGroup() {
        groups.add(new ArrayList<>(1));
        return groups.getLast();
    }
}
