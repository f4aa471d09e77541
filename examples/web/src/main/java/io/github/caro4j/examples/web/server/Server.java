package io.github.caro4j.examples.web.server;

import static java.util.Objects.requireNonNull;

import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import io.javalin.plugin.bundled.RateLimitPlugin;
import io.javalin.websocket.WsContext;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.http.MimeTypes;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Serves the page, and the rooms in which friends play. */
@Command(name = "caro-web", showDefaultValues = true, description = "Serves the web game.")
public final class Server implements Callable<Integer> {
    private static final int LONGEST_MESSAGE = 1024;

    private final Map<WsContext, Socket> sockets = new ConcurrentHashMap<>();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.")
    boolean help;

    @Option(names = "--host", description = "The address to listen on.")
    private InetAddress host = InetAddress.getLoopbackAddress();

    @Option(names = "--port", description = "The port; 0 takes a free one.")
    private int port = 7070;

    @Option(names = "--database", description = "The SQLite file, which is created if need be.")
    private Path database = Path.of("caro-web.db");

    @Option(names = "--origin", description = "The page's address behind a proxy, such as https://example.org.")
    private @Nullable URI origin;

    @Option(names = "--rooms-a-minute", description = "The most new rooms from one address.")
    private int roomsAMinute = 10;

    private Server() {}

    public static void main(String[] args) {
        System.getProperties().putIfAbsent("org.slf4j.simpleLogger.defaultLogLevel", "warn");
        int status = new CommandLine(new Server())
                .setExecutionExceptionHandler((e, line, parsed) -> {
                    line.getErr().println("The server cannot start: " + e.getMessage());
                    return 1;
                })
                .execute(args);
        if (status != 0) {
            System.exit(status);
        }
    }

    @Override
    public Integer call() throws SQLException {
        if (origin != null && (origin.getHost() == null || !siteOf(origin).matches("https?://[^@]+"))) {
            throw new IllegalArgumentException("--origin needs an address such as https://example.org, not " + origin);
        }
        Rooms rooms = new Rooms(new Store(database), InstantSource.system());
        Javalin app = Javalin.create(config -> configure(config, rooms)).start(host.getHostAddress(), port);
        repeat(Duration.ofMillis(200), rooms::tick);
        repeat(Duration.ofSeconds(2), () -> sockets.values().forEach(Socket::ping));
        repeat(Duration.ofHours(1), rooms::expire);
        System.out.println("Play at http://"
                + (host.isLoopbackAddress() || host.isAnyLocalAddress() ? "localhost" : host.getHostName()) + ":"
                + app.port() + "/");
        return 0;
    }

    private void configure(JavalinConfig config, Rooms rooms) {
        config.http.generateEtags = true;
        config.routes.get("/", http -> serve(http, "index.html"));
        config.routes.get("/{file}", http -> serve(http, http.pathParam("file")));
        config.http.maxRequestSize = LONGEST_MESSAGE;
        config.jetty.modifyWebSocketServletFactory(factory -> {
            factory.setMaxTextMessageSize(LONGEST_MESSAGE);
            factory.setMaxBinaryMessageSize(LONGEST_MESSAGE);
            // Without this limit, messages to a visitor who has stopped reading would pile up in memory.
            factory.setMaxOutgoingFrames(32);
        });
        // The plugin's default key trusts a header that any client can forge, so the limit uses the real address.
        config.registerPlugin(new RateLimitPlugin(limit -> limit.setKeyFunction(Context::ip)));
        config.routes.exception(
                IllegalArgumentException.class,
                (e, http) -> http.status(HttpStatus.BAD_REQUEST).json(Refused.asReply(e)));
        config.routes.post("/rooms", http -> {
            checkOrigin(http);
            http.with(RateLimitPlugin.class).requestPerTimeUnit(roomsAMinute, TimeUnit.MINUTES);
            http.json(Map.of("id", rooms.open(Json.read(http.body(), Table.Terms.class))));
        });
        // The page calls this to learn whether it can have rooms here, before the player has filled in a form.
        config.routes.post("/check", http -> checkOrigin(http.json(Map.of())));
        config.routes.wsBeforeUpgrade(this::checkOrigin);
        config.routes.ws("/rooms/{id}", ws -> {
            ws.onConnect(connection -> sockets.put(connection, new Socket(rooms, connection)));
            ws.onMessage(message -> requireNonNull(sockets.get(message)).receive(message.message()));
            ws.onPong(pong -> requireNonNull(sockets.get(pong)).pong());
            ws.onClose(connection -> requireNonNull(sockets.remove(connection)).closed());
        });
    }

    /**
     * Sends one of the page's files. Javalin's own static files take their ETag from the file's date, which is the same
     * in every build of this jar. The ETag of an ordinary response comes from its content.
     */
    private static void serve(Context http, String name) throws IOException {
        try (InputStream file =
                name.matches("\\w[\\w.-]*") ? Server.class.getResourceAsStream("/public/" + name) : null) {
            if (file == null) {
                throw new NotFoundResponse();
            }
            http.contentType(MimeTypes.DEFAULTS.getMimeByExtension(name))
                    .header("Cache-Control", "no-cache")
                    .result(file.readAllBytes());
        }
    }

    /** Returns an address as a browser writes it in the Origin header: in lower case, with no path or default port. */
    private static String siteOf(URI page) {
        String site = (page.getScheme() + "://" + page.getAuthority()).toLowerCase(Locale.ROOT);
        return site.replaceFirst(site.startsWith("https") ? ":443$" : ":80$", "");
    }

    /**
     * Refuses calls from the pages of other sites. A browser names the calling page in the Origin header. When the
     * server listens on loopback, that page must also have a loopback name, because another site can make its own name
     * resolve to 127.0.0.1 (DNS rebinding).
     */
    private void checkOrigin(Context http) {
        String from = http.header("Origin");
        boolean local = from != null && from.matches("http://(localhost|127[.0-9]+|\\[::1])(:\\d+)?");
        boolean own = ("http://" + http.host()).equals(from) && (local || !host.isLoopbackAddress());
        boolean proxied = origin != null && siteOf(origin).equals(from);
        if (from != null && !own && !proxied) {
            throw new ForbiddenResponse("Only this server's own page may call it. Behind a proxy, give --origin.");
        }
    }

    private interface Chore {
        void run() throws SQLException;
    }

    private static void repeat(Duration period, Chore chore) {
        // An executor never repeats a task that has thrown an exception.
        Runnable guarded = () -> {
            try {
                chore.run();
            } catch (SQLException | RuntimeException e) {
                LoggerFactory.getLogger(Server.class).error("A chore failed, and will be tried again.", e);
            }
        };
        var unused = Executors.newSingleThreadScheduledExecutor()
                .scheduleWithFixedDelay(guarded, 0, period.toMillis(), TimeUnit.MILLISECONDS);
    }
}
