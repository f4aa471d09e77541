package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.LEFT_OUT;
import static io.github.caro4j.format.Problem.Kind.UNREADABLE;

import io.github.caro4j.Cell;
import io.github.caro4j.format.internal.tree.RowNumbering;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the moves from a link to gomocalc or RenjuPortal, from {@code init_steps=}, or from Yixin-Board's putpos. */
record LinkFormat(WrappedLines wrapped) implements RecordFormat {
    /** Group 2 holds RenjuPortal's moves, as two hexadecimal digits each. The other groups hold names of cells. */
    private static final Pattern LINK = Regex.compile(
            "(?i)gomocalc\\.com[^\\s#]{0,200}+#/?([\\w%]++)|renjuportal\\.com/board/?\\?(?:[^\\s#]{0,200}&)?mvs?=([\\w%]++)"
                    + "|^putpos\\h++((?:[a-z]\\d++\\h*+)++)|\\binit_steps=([\\w%]++)");

    @Override
    public boolean recognises(Input in) {
        String line = in.peekLine();
        // This method sees every line of a file, so a quick test comes before the regular expression.
        boolean possible = line.contains("/") || line.contains("=") || line.regionMatches(true, 0, "put", 0, 3);
        return possible && LINK.matcher(line).find();
    }

    @Override
    public void read(Input in, Draft draft) {
        String line = in.readLine();
        Matcher link = LINK.matcher(line);
        link.find();
        String digits = link.group(2);
        draft.rows = digits != null ? RowNumbering.BOTTOM : RowNumbering.BOTTOM_NAMES;
        draft.rows = link.group(4) != null ? RowNumbering.TOP : draft.rows;
        if (digits == null) {
            String cells = link.group(link.group(1) != null ? 1 : link.group(3) != null ? 3 : 4);
            Cell.parseAll(cells.replace('_', ' ')).forEach(draft::add);
        } else if (digits.length() % 2 == 0 && digits.matches("(?i)[0-9a-e]++")) {
            for (int at = 0; at < digits.length(); at += 2) {
                draft.add(new Cell(Character.digit(digits.charAt(at), 16), Character.digit(digits.charAt(at + 1), 16)));
            }
        } else {
            throw UNREADABLE.error("the link's moves %q are not pairs of digits from 0 to e", digits);
        }
        String rest = line.substring(link.end());
        if (rest.chars().anyMatch(Character::isLetterOrDigit)) {
            draft.warn(LEFT_OUT, "the text after the link was left out: %q", rest);
        }
        wrapped.ended(draft, in.line());
        draft.size = draft.guessSize();
    }
}
