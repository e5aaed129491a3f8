package dev.tickler.domain.contract;

import java.math.BigDecimal;
import java.util.Currency;
import org.jspecify.annotations.Nullable;

public record Money(BigDecimal amount, @Nullable Currency currency) {}
