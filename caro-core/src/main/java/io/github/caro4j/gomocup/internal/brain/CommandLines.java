package io.github.caro4j.gomocup.internal.brain;

import io.github.caro4j.gomocup.internal.wire.Wire;
import java.io.IOException;
import java.io.Reader;
import java.util.regex.Pattern;

/**
 * Reads a manager's lines, and drops the data that follows those Yixin-Board commands that we do not support. That data
 * is a file name, a list of cells or a comment. It could otherwise be mistaken for a command, even for {@code END}.
 */
final class CommandLines {
    static final String END = "END";

    private static final Pattern WITH_FILE = Pattern.compile(
            "YX(?:HASHDUMP|HASHLOAD|SETDATABASE|DBTOPOS|DBTOTXT(?:ALL)?|TXTTODB|LIBTODB|DBMERGE|DBSPLIT)");
    private static final Pattern WITH_LIST = Pattern.compile(
            "YX(?:BLOCK(?:PATH)?(?:UNDO)?|(?:QUERY|DELETE)DATABASE\\w*|EDIT\\w*DATABASE|(?:SET|CLEAR)BESTMOVEDATABASE)");
    private static final String WITH_COMMENT = "YXEDITTEXTDATABASE";

    private final Reader in;
    private boolean inList;

    CommandLines(Reader in) {
        this.in = in;
    }

    /** Returns whether this is one of the unsupported commands. They get no reply, and their data is dropped. */
    static boolean isSkipped(String command) {
        return WITH_FILE.matcher(command).matches()
                || WITH_LIST.matcher(command).matches();
    }

    /** Returns the next line. At the end of the input, and for END in any spelling, it returns {@link #END}. */
    String next() throws IOException {
        String line = Wire.readLine(in, false);
        while (line != null && inList && (Wire.isNumbers(line) || isDone(line))) {
            inList = !isDone(line);
            line = Wire.readLine(in, false);
        }
        if (line == null || line.equalsIgnoreCase(END)) {
            return END;
        }
        String command = Wire.firstWord(line);
        inList = WITH_LIST.matcher(command).matches();
        if (WITH_FILE.matcher(command).matches()) {
            Wire.readLine(in, false);
        } else if (command.equals(WITH_COMMENT) && line.contains("\"")) {
            skipComment(line.substring(line.indexOf('"') + 1));
        }
        return line;
    }

    private static boolean isDone(String line) {
        return line.equalsIgnoreCase("DONE");
    }

    /** Skips a quoted comment, which may span several lines. The list of cells starts right after its closing quote. */
    private void skipComment(String start) throws IOException {
        for (String line = start; line != null; line = Wire.readLine(in, false)) {
            for (int at = 0; at < line.length(); at += line.charAt(at) == '\\' ? 2 : 1) {
                if (line.charAt(at) == '"') {
                    inList = !isDone(line.substring(at + 1).trim());
                    return;
                }
            }
        }
    }
}
