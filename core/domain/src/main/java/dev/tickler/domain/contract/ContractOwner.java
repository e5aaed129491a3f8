package dev.tickler.domain.contract;

import org.jspecify.annotations.Nullable;

/** Who looks after the contract, and hears of it when no recipient has acknowledged a reminder. */
public record ContractOwner(@Nullable String name, String email) {}
