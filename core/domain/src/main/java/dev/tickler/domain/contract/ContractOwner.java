package dev.tickler.domain.contract;

import org.jspecify.annotations.Nullable;

/** The person who is responsible for the contract, and is told when no recipient has acknowledged a reminder. */
public record ContractOwner(@Nullable String name, String email) {}
