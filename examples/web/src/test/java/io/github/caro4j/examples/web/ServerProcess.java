package io.github.caro4j.examples.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The server as a user starts it: from its jar, in a heap of 256 MB. */
final class ServerProcess implements AutoCloseable {
    static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final List<String> command;
    private Process process;
    private int port;

    ServerProcess(Path folder, String... options) throws IOException {
        command = command(folder, options);
        start();
    }

    static List<String> command(Path folder, String... options) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-Djava.io.tmpdir=" + folder,
                "-jar",
                "../target/caro-web.jar",
                "--database",
                folder.resolve("my rooms.db").toString()));
        command.addAll(List.of(options));
        return command;
    }

    /** A restart takes the same port. */
    void start() throws IOException {
        List<String> all = new ArrayList<>(command);
        all.add("--port=" + port);
        process = new ProcessBuilder(all)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        port = URI.create(process.inputReader(UTF_8).readLine().replace("Play at ", ""))
                .getPort();
    }

    int port() {
        return port;
    }

    String url(String path) {
        return "http://localhost:" + port + "/" + path;
    }

    HttpResponse<String> post(String body, String origin) throws IOException, InterruptedException {
        return HTTP.send(
                HttpRequest.newBuilder(URI.create(url("rooms")))
                        .header("Origin", origin)
                        .POST(HttpRequest.BodyPublishers.ofString(body))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }

    String origin() {
        return "http://localhost:" + port;
    }

    static String terms(String token, int size, String clock) {
        return "{\"token\":\"%s\",\"name\":\"X\",\"rules\":\"caro\",\"size\":%d,\"opening\":\"NONE\",\"clock\":\"%s\"}"
                .formatted(token, size, clock);
    }

    /** Returns the two players of a game that has just started. */
    List<Client> game(String clock) throws Exception {
        return game("caro", "NONE", clock);
    }

    List<Client> game(String rules, String opening, String clock) throws Exception {
        String token = Client.newToken();
        String id = Client.JSON
                .readTree(post(terms(token, 15, clock).replace("caro", rules).replace("NONE", opening), origin())
                        .body())
                .get("id")
                .asText();
        Client first = new Client(this, id, token);
        first.next();
        Client second = new Client(this, id, Client.newToken());
        second.next();
        second.send("sit O", 0);
        second.next();
        first.next();
        return List.of(first, second);
    }

    /** Ends the server as {@code kill -9} does. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
