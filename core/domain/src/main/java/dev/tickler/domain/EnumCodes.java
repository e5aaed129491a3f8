package dev.tickler.domain;

import java.util.Locale;

/** How Tickler's enums are spelt outside Java: {@code DEAD_LETTERED} is {@code dead-lettered}. */
public final class EnumCodes {
    private EnumCodes() {}

    public static String of(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static <E extends Enum<E>> E parse(Class<E> type, String code) {
        return Enum.valueOf(type, code.toUpperCase(Locale.ROOT).replace('-', '_'));
    }
}
