package dev.tickler.sandbox;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;

/** Ports on the loopback interface. */
public final class Ports {
    public static final String LOOPBACK = "127.0.0.1";

    /** Below the range from which systems number outgoing connections, one of which could take a port meanwhile. */
    private static final int FIRST = 15_000;

    private static final int LAST = 32_000;
    private static final Set<Integer> handedOut = ConcurrentHashMap.newKeySet();

    private Ports() {}

    public static int free() {
        return ThreadLocalRandom.current()
                .ints(FIRST, LAST)
                .filter(port -> handedOut.add(port) && isFree(port))
                .findFirst()
                .orElseThrow();
    }

    /** The usual port of some service or, if something else has it, another. */
    public static int preferring(int usual) {
        return isFree(usual) ? usual : free();
    }

    public static boolean isFree(int port) {
        try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return socket.isBound();
        } catch (IOException e) {
            return false;
        }
    }

    public static URI url(int port) {
        return URI.create("http://" + LOOPBACK + ":" + port);
    }
}
