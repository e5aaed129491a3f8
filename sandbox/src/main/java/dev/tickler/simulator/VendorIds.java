package dev.tickler.simulator;

import java.util.Base64;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;

/** Ids in the vendors' formats. They ignore the seed, or a restarted simulator would hand out old ones again. */
final class VendorIds {
    private VendorIds() {}

    static String sendGrid() {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(randomBytes());
    }

    static String twilioMessage() {
        return "SM" + HexFormat.of().formatHex(randomBytes());
    }

    private static byte[] randomBytes() {
        byte[] bytes = new byte[16];
        ThreadLocalRandom.current().nextBytes(bytes);
        return bytes;
    }
}
