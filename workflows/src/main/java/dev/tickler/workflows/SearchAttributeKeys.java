package dev.tickler.workflows;

import io.temporal.common.SearchAttributeKey;
import io.temporal.workflow.ContinueAsNewOptions;
import io.temporal.workflow.Workflow;
import java.util.List;

/** The search attributes by which operators find workflows in the Temporal UI. */
public final class SearchAttributeKeys {
    public static final SearchAttributeKey<String> TENANT = SearchAttributeKey.forKeyword("TicklerTenant");
    public static final SearchAttributeKey<String> CONTRACT = SearchAttributeKey.forKeyword("TicklerContract");

    /** An ISO date. As a keyword it still sorts and compares, and no time zone can shift it by a day. */
    public static final SearchAttributeKey<String> DEADLINE = SearchAttributeKey.forKeyword("TicklerDeadline");

    public static final SearchAttributeKey<String> REASON = SearchAttributeKey.forKeyword("TicklerReason");

    public static final List<SearchAttributeKey<String>> ALL = List.of(TENANT, CONTRACT, DEADLINE, REASON);

    public static final List<String> NAMES =
            ALL.stream().map(SearchAttributeKey::getName).toList();

    private SearchAttributeKeys() {}

    /** Gives the next run the search attributes of this one. */
    public static ContinueAsNewOptions carriedOver() {
        return ContinueAsNewOptions.newBuilder()
                .setTypedSearchAttributes(Workflow.getTypedSearchAttributes())
                .build();
    }

    /** Sets a search attribute of the running workflow, unless it has that value. Temporal Cloud charges for each change. */
    public static void update(SearchAttributeKey<String> key, String value) {
        if (!value.equals(Workflow.getTypedSearchAttributes().get(key))) {
            Workflow.upsertTypedSearchAttributes(key.valueSet(value));
        }
    }
}
