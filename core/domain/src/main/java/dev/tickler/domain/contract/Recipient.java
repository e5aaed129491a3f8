package dev.tickler.domain.contract;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A person to remind. The email address is in its {@link NormalForm} and the phone number in E.164, because both go
 * into keys.
 */
public record Recipient(
        @Nullable String name,
        @Nullable String email,
        @Nullable String phone,
        boolean smsConsent) {
    public Optional<String> consentingPhone() {
        return smsConsent ? Optional.ofNullable(phone) : Optional.empty();
    }

    public boolean has(String address) {
        return address.equals(email) || address.equals(phone);
    }
}
