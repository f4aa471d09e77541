package io.github.caro4j.benchmarks.trainer;

import java.io.IOException;

/** Checks the command-line arguments of the trainer's programs. */
public final class Usage {
    /** The work of one program. It throws an {@link IllegalArgumentException} if an argument is wrong. */
    public interface Program {
        void run() throws IOException;
    }

    private Usage() {}

    /** Runs a program. If an argument is wrong or missing, this prints the cause and the usage, and ends the JVM. */
    public static void run(boolean hasAllArguments, String usage, Program program) {
        try {
            if (hasAllArguments) {
                program.run();
                return;
            }
        } catch (IllegalArgumentException | IOException e) {
            System.err.println(e instanceof IOException ? e : e.getMessage());
        }
        System.err.println("usage: " + usage);
        System.exit(2);
    }

    /** Reads an argument that must be a whole number, and must not be below {@code least}. */
    public static int number(String text, int least) {
        if (!text.matches("\\d{1,9}") || Integer.parseInt(text) < least) {
            throw new IllegalArgumentException('"' + text + "\" is not a whole number from " + least + " to 999999999");
        }
        return Integer.parseInt(text);
    }
}
