package io.github.caro4j.format.internal.io;

import io.github.caro4j.Cell;
import io.github.caro4j.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A word of a move list as people type it. */
public record ListToken(Kind kind, String text) {
    /** In the order in which they are tried. */
    public enum Kind {
        /** In braces. The closing one may be on a later line. */
        COMMENT("\\{[^\\}]*+\\}?"),
        /** In brackets, where it could be no move and no result. */
        REMARK("\\((?!pass|resign)[^()\\d]{1,200}+\\)"),
        SCORE("(?:result\\h*+:?\\h*+)?(?:(?:1\\h?[-–—:]\\h?0|0\\h?[-–—:]\\h?1|1/2(?:\\h?[-–—:]\\h?1/2)?"
                + "|½(?:\\h?[-–—:]\\h?½)?|0\\.5[-–:]0\\.5)(?!\\d)|\\*|draw(?![a-z]))"
                + "|(?:(?:black|white|đen|trắng|[xo])\\h++(?:wins|won|thắng)|hòa|hoà)(?![a-z])|[黑白][棋方]?[胜勝]|和棋|平局"),
        /** Such as "2...", before the second move of a pair. */
        NUMBER_FOR_O("\\d{1,5}\\h*+(?:\\.\\h?)?(?:\\.{2,}+|…)|(?<!\\S)(?:\\.\\.\\.|…)(?=\\h*+[a-z])"),
        NUMBER("\\d{1,5}[.):、]"),
        BARE_NUMBER("\\d{1,5}(?!\\d)"),
        CELL("[a-z]{1,2}\\d{1,3}(?!\\d)"),
        PASS("pass(?:es)?(?![a-z])"),
        RESIGNS("resign(?:s|ed)?(?![a-z])|认输|認輸"),
        COLOUR("(?:(?<![a-z0-9])(?:black|white|đen|trắng|[bwxo])(?![a-z0-9])|[黑白][棋方子]?)(?:\\h*+:)?"),
        /** Where a move could be missing: a single dash is that only beside a number or between commas. */
        DASHES("--++(?!>)|—++|(?<=\\d\\.|\\d\\.\\h)[-–](?!>)|(?<=,|,\\h)[-–](?=\\h?,)"
                + "|(?<=\\h)–(?=\\h\\d{1,5}\\.)"),
        GRADE("[!?]{1,2}"),
        SEPARATOR(
                "[\\h,;.>→–、。\\p{Cc}\\p{Cf}-]|(?<=\\d)[+#_]|\\((?=resign|[01]-[01]\\))|(?<=resign|resigns|[01]-[01])\\)"),
        /** The rest of a line that is no list. */
        JUNK("(?s:.++)");

        private final String regex;

        Kind(String regex) {
            this.regex = regex;
        }
    }

    private static final List<Kind> KINDS = List.of(Kind.values());
    private static final Pattern ANY = Regex.compile(
            "(?iu)" + KINDS.stream().map(kind -> "(" + kind.regex + ")").collect(Collectors.joining("|")));
    private static final int FULL_WIDTH = 0xFEE0;

    /** The line's tokens, without separators. A Chinese keyboard's wide forms count as plain ones. */
    public static List<ListToken> of(String line) {
        char[] plain = line.toCharArray();
        for (int i = 0; i < plain.length; i++) {
            plain[i] = plain[i] > FULL_WIDTH + ' ' && plain[i] <= FULL_WIDTH + '~'
                    ? (char) (plain[i] - FULL_WIDTH)
                    : plain[i];
        }
        List<ListToken> tokens = new ArrayList<>();
        for (Matcher token = ANY.matcher(new String(plain)); token.find(); ) {
            int group = 1;
            while (token.start(group) < 0) {
                group++;
            }
            Kind kind = KINDS.get(group - 1);
            if (kind != Kind.SEPARATOR) {
                tokens.add(new ListToken(
                        kind, kind == Kind.COMMENT ? line.substring(token.start(), token.end()) : token.group()));
            }
        }
        return tokens;
    }

    public static boolean has(List<ListToken> tokens, Kind kind) {
        return tokens.stream().anyMatch(token -> token.kind == kind);
    }

    /** Whether these are moves and nothing unknown. A year before a cell is a title. */
    public static boolean isList(List<ListToken> tokens) {
        return has(tokens, Kind.CELL)
                && !has(tokens, Kind.JUNK)
                && (tokens.get(0).kind != Kind.BARE_NUMBER || tokens.get(0).number() == 1);
    }

    public static List<Cell> cells(List<ListToken> tokens) {
        return tokens.stream()
                .filter(token -> token.kind == Kind.CELL)
                .map(token -> Cell.parse(token.text))
                .collect(Collectors.toList());
    }

    public boolean isNumber() {
        return kind == Kind.NUMBER || kind == Kind.BARE_NUMBER || kind == Kind.NUMBER_FOR_O;
    }

    /** 0 for dots alone. */
    public int number() {
        return Integer.parseInt("0" + text.replaceAll("\\D", ""));
    }

    /** Of a colour. */
    public Side side() {
        return "bxđ黑".indexOf(Character.toLowerCase(text.charAt(0))) >= 0 ? Side.X : Side.O;
    }
}
