package io.github.caro4j.format.internal.link;

import io.github.caro4j.Cell;
import io.github.caro4j.format.internal.io.Draft;
import io.github.caro4j.format.internal.io.Flaw;
import io.github.caro4j.format.internal.io.Input;
import io.github.caro4j.format.internal.io.Neighbours;
import io.github.caro4j.format.internal.io.RecordFormat;
import io.github.caro4j.format.internal.io.Regex;
import io.github.caro4j.format.internal.tree.Contents;
import io.github.caro4j.format.internal.tree.Rows;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line with a link, or a command of Yixin-Board, that holds the moves. */
public final class LinkFormat implements RecordFormat {
    /** Cells by name, or as two hexadecimal digits each. */
    private static final Pattern LINK = Regex.compile(
            "(?i)gomocalc\\.com[^\\s#]{0,200}+#/?([\\w%]++)|renjuportal\\.com/board/?\\?(?:[^\\s#]{0,200}&)?mvs?=([\\w%]++)"
                    + "|^putpos\\h++((?:[a-z]\\d++\\h*+)++)|\\binit_steps=([\\w%]++)");

    private final Neighbours neighbours;

    public LinkFormat(Neighbours neighbours) {
        this.neighbours = neighbours;
    }

    @Override
    public boolean recognises(Input in) {
        String line = in.peekLine();
        // Every line of a file is asked about, and nearly all fail this quicker test.
        boolean possible = line.contains("/") || line.contains("=") || line.regionMatches(true, 0, "put", 0, 3);
        return possible && LINK.matcher(line).find();
    }

    @Override
    public Contents read(Input in, Draft draft) {
        String line = in.readLine();
        Matcher link = LINK.matcher(line);
        link.find();
        String digits = link.group(2);
        draft.rows = digits != null ? Rows.BOTTOM : link.group(4) != null ? Rows.TOP : Rows.BOTTOM_NAMES;
        if (digits == null) {
            Cell.parseAll(link.group(link.group(1) != null ? 1 : link.group(3) != null ? 3 : 4)
                            .replace('_', ' '))
                    .forEach(draft::add);
        } else if (digits.length() % 2 == 0 && digits.matches("(?i)[0-9a-e]++")) {
            for (int at = 0; at < digits.length(); at += 2) {
                draft.add(new Cell(Character.digit(digits.charAt(at), 16), Character.digit(digits.charAt(at + 1), 16)));
            }
        } else {
            throw Flaw.UNREADABLE.damage("the link's moves %q are not pairs of digits from 0 to e", digits);
        }
        String rest = line.substring(link.end());
        if (rest.chars().anyMatch(Character::isLetterOrDigit)) {
            draft.warn(Flaw.LEFT_OUT, "the text after the link was left out: %q", rest);
        }
        neighbours.ended(draft, in.line());
        return draft.finishWithoutSize();
    }
}
