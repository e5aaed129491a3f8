package dev.tickler.domain.contract;

/** Identifies a contract. A tenant id has no slash, so the two ids can be joined with one and split again. */
public record ContractKey(String tenantId, String contractId) {
    /** The tenant id that means all tenants. */
    public static final String EVERY_TENANT = "*";

    public static ContractKey parse(String joined) {
        int slash = joined.indexOf('/');
        return new ContractKey(joined.substring(0, slash), joined.substring(slash + 1));
    }

    @Override
    public String toString() {
        return tenantId + "/" + contractId;
    }
}
