package io.github.caro4j.format.internal.link;

import io.github.caro4j.Cell;
import io.github.caro4j.format.internal.Contents;
import io.github.caro4j.format.internal.Draft;
import io.github.caro4j.format.internal.Input;
import io.github.caro4j.format.internal.Neighbours;
import io.github.caro4j.format.internal.RecordFormat;
import io.github.caro4j.internal.text.Text;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line with a link whose address holds the moves. */
public final class LinkFormat implements RecordFormat {
    /** Cells by name, or as two hexadecimal digits each. */
    private static final Pattern LINK = Pattern.compile(
            "(?i)gomocalc\\.com[^\\s#]{0,200}+#/?([\\w%]++)|renjuportal\\.com/board/?\\?(?:[^\\s#]{0,200}&)?mvs?=([\\w%]++)");

    private final Neighbours neighbours;

    public LinkFormat(Neighbours neighbours) {
        this.neighbours = neighbours;
    }

    @Override
    public boolean recognises(Input in) {
        return in.peekLine().indexOf('/') >= 0 && LINK.matcher(in.peekLine()).find();
    }

    @Override
    public Contents read(Input in, Draft draft) {
        String line = in.readLine();
        Matcher link = LINK.matcher(line);
        link.find();
        String digits = link.group(2);
        if (digits == null) {
            Cell.parseAll(link.group(1)).forEach(draft::add);
        } else if (digits.length() % 2 == 0 && digits.matches("(?i)[0-9a-e]++")) {
            for (int at = 0; at < digits.length(); at += 2) {
                draft.add(new Cell(Character.digit(digits.charAt(at), 16), Character.digit(digits.charAt(at + 1), 16)));
            }
        } else {
            throw new IllegalArgumentException(
                    "the link's moves " + Text.quote(digits) + " are not pairs of digits from 0 to e");
        }
        String rest = line.substring(link.end());
        if (rest.chars().anyMatch(Character::isLetterOrDigit)) {
            draft.warn("the text after the link was left out: " + Text.quote(rest));
        }
        neighbours.ended(draft, in.line());
        return draft.finishWithoutSize();
    }
}
