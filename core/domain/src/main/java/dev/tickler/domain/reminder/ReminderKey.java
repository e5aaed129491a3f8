package dev.tickler.domain.reminder;

import dev.tickler.domain.Hashes;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.calendar.Step;
import dev.tickler.domain.contract.ContractKey;
import java.time.LocalDate;
import java.util.HexFormat;

/**
 * A reminder's identity: one step of one renewal, on one channel, to one address.
 *
 * @param repeat how often the step had been used for this address before a changed deadline made it due again
 */
public record ReminderKey(
        ContractKey contract, LocalDate renewalDate, String step, int repeat, Channel channel, String address) {
    /**
     * The prefix of an erased address. The reminder's id follows it, so that the keys of two erased addresses differ.
     */
    private static final String ERASED = "erased:";

    public ReminderKey(ContractKey contract, LocalDate renewalDate, String step, Channel channel, String address) {
        this(contract, renewalDate, step, 0, channel, address);
    }

    public static boolean isErased(String address) {
        return address.startsWith(ERASED);
    }

    /** The ids of one contract share a prefix, so inserting them touches one index page instead of one each. */
    public ReminderId id() {
        String own = Hashes.of(
                contract.tenantId(),
                contract.contractId(),
                renewalDate.toString(),
                repeat == 0 ? step : step + "#" + repeat,
                channel.toString(),
                address);
        return new ReminderId(HexFormat.of().toHexDigits(contract.toString().hashCode(), 6) + own.substring(6));
    }

    public ReminderKey to(String otherAddress) {
        return new ReminderKey(contract, renewalDate, step, repeat, channel, otherAddress);
    }

    public ReminderKey erased() {
        return isErased() ? this : to(ERASED + id());
    }

    public boolean isErased() {
        return isErased(address);
    }

    public boolean isToOwner() {
        return Step.isToOwner(step);
    }
}
