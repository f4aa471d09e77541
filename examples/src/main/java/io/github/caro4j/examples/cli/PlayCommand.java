package io.github.caro4j.examples.cli;

import io.github.caro4j.examples.desktop.Desktop;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "play", description = "Open the desktop game.")
final class PlayCommand implements Callable<Integer> {
    @Override
    public Integer call() throws InterruptedException {
        Desktop.play();
        return 0;
    }
}
