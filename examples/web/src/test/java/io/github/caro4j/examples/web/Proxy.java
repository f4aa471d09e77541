package io.github.caro4j.examples.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A reverse proxy on loopback. Like most proxies, it replaces the Host header. It can also act as a failed network. */
final class Proxy implements AutoCloseable {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    private final ServerSocket listener = new ServerSocket(0, 50, LOOPBACK);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();

    /** While this is true, all data is lost, and neither end learns that the other has closed a connection. */
    volatile boolean silent;

    Proxy() throws IOException {}

    String url() {
        return "http://127.0.0.1:" + listener.getLocalPort() + "/";
    }

    void forwardTo(int port) {
        threads.execute(() -> {
            while (!listener.isClosed()) {
                try {
                    Socket page = listener.accept();
                    sockets.add(page);
                    Socket server = new Socket(LOOPBACK, port);
                    sockets.add(server);
                    threads.execute(() -> copy(page, server, port));
                    threads.execute(() -> copy(server, page, port));
                } catch (IOException e) {
                    // The proxy has been closed, which ends the loop.
                }
            }
        });
    }

    private void copy(Socket from, Socket to, int port) {
        byte[] buffer = new byte[65_536];
        boolean broken = false;
        try {
            for (int length; (length = from.getInputStream().read(buffer)) >= 0; ) {
                broken |= silent;
                String data = new String(buffer, 0, length, ISO_8859_1);
                if (data.startsWith("GET ") || data.startsWith("POST ")) {
                    data = data.replaceFirst("(?m)^Host: .*", "Host: localhost:" + port);
                }
                if (!broken) {
                    to.getOutputStream().write(data.getBytes(ISO_8859_1));
                }
            }
            if (!silent) {
                to.close();
            }
        } catch (IOException e) {
            // One end has gone, so there is nothing left to copy.
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
        for (Socket socket : sockets) {
            socket.close();
        }
        threads.shutdown();
    }
}
