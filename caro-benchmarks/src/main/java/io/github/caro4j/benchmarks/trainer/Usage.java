package io.github.caro4j.benchmarks.trainer;

/** Checks the command-line arguments of the trainer's programs. */
public final class Usage {
    private Usage() {}

    /** Prints the usage and ends the program, unless the arguments are valid. */
    public static void require(boolean valid, String usage) {
        if (!valid) {
            System.err.println("usage: " + usage);
            System.exit(2);
        }
    }
}
