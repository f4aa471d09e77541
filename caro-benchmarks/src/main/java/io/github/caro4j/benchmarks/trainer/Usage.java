package io.github.caro4j.benchmarks.trainer;

import java.io.IOException;

/** Checks the command-line arguments of the trainer's programs. */
public final class Usage {
    private Usage() {}

    /**
     * Prints the usage and ends the program if an argument is missing. A program often finds a wrong value or file only
     * later. This method therefore also installs a handler, which prints such an exception with the usage instead of a
     * stack trace.
     */
    public static void require(boolean hasAllArguments, String usage) {
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
            if (failure instanceof IllegalArgumentException || failure instanceof IOException) {
                System.err.println(
                        (failure instanceof IOException ? failure : failure.getMessage()) + "\nusage: " + usage);
                System.exit(2);
            }
            failure.printStackTrace();
        });
        if (!hasAllArguments) {
            throw new IllegalArgumentException("the arguments do not fit the usage");
        }
    }

    /** Reads an argument that must be a whole number, and must not be below {@code least}. */
    public static int number(String text, int least) {
        if (!text.matches("\\d{1,9}") || Integer.parseInt(text) < least) {
            throw new IllegalArgumentException('"' + text + "\" is not a whole number from " + least + " to 999999999");
        }
        return Integer.parseInt(text);
    }
}
