package dev.tickler.sandbox;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLServerSocket;

/** Terminates TLS on loopback in front of a plain server. */
public final class TlsProxy implements AutoCloseable {
    private final SSLServerSocket listener;

    public TlsProxy(SSLContext tls, boolean mutual, String backend) throws IOException {
        listener = (SSLServerSocket)
                tls.getServerSocketFactory().createServerSocket(0, 50, InetAddress.getLoopbackAddress());
        SSLParameters parameters = listener.getSSLParameters();
        parameters.setApplicationProtocols(new String[] {"h2"});
        parameters.setNeedClientAuth(mutual);
        listener.setSSLParameters(parameters);
        Thread.startVirtualThread(() -> accept(URI.create("//" + backend).getPort()));
    }

    public String address() {
        return Ports.LOOPBACK + ":" + listener.getLocalPort();
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }

    private void accept(int backendPort) {
        try {
            while (true) {
                Socket client = listener.accept();
                Socket backend = new Socket(InetAddress.getLoopbackAddress(), backendPort);
                Thread.startVirtualThread(() -> pump(client, backend));
                Thread.startVirtualThread(() -> pump(backend, client));
            }
        } catch (IOException closed) {
            // The test is over.
        }
    }

    private static void pump(Socket from, Socket to) {
        try (from;
                to) {
            to.setTcpNoDelay(true);
            from.getInputStream().transferTo(to.getOutputStream());
        } catch (IOException ended) {
            // One side closed the connection or failed the handshake. Closing both sockets tells the other.
        }
    }
}
