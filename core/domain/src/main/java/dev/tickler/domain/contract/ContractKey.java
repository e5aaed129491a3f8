package dev.tickler.domain.contract;

/** Names a contract. A tenant id has no slash, so the two can be joined and parted again. */
public record ContractKey(String tenantId, String contractId) {
    /** Stands in place of a tenant id where all tenants are meant. */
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
