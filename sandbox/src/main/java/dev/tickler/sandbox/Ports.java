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

    /** The range lies below the ephemeral ports, so that no outgoing connection takes a port before it is bound. */
    private static final int MIN_PORT = 15_000;

    private static final int MAX_PORT = 32_000;
    private static final Set<Integer> handedOut = ConcurrentHashMap.newKeySet();

    private Ports() {}

    public static int free() {
        return ThreadLocalRandom.current()
                .ints(MIN_PORT, MAX_PORT)
                .filter(port -> handedOut.add(port) && isFree(port))
                .findFirst()
                .orElseThrow();
    }

    /** Returns the preferred port if it is free, and otherwise another one. */
    public static int preferring(int preferred) {
        return isFree(preferred) ? preferred : free();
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
