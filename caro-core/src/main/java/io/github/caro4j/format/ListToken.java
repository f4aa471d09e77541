package io.github.caro4j.format;

import io.github.caro4j.Cell;
import io.github.caro4j.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One token of a move list as people type it, such as a cell, a move number or a comment. */
record ListToken(Kind kind, String text) {
    /** The kinds of token, in the order in which they are tried. Each has its regular expression. */
    enum Kind {
        /** A text in braces. The closing brace may be on a later line. */
        COMMENT("\\{[^\\}]*+\\}?"),
        /** A text in parentheses that has no digit, so it cannot be a move or a score. */
        REMARK("\\((?!pass|resign)[^()\\d]{1,200}+\\)"),
        SCORE("(?:result\\h*+:?\\h*+)?(?:(?:1\\h?[-–—:]\\h?0|0\\h?[-–—:]\\h?1|1/2(?:\\h?[-–—:]\\h?1/2)?"
                + "|½(?:\\h?[-–—:]\\h?½)?|0\\.5[-–:]0\\.5)(?!\\d)|\\*|draw(?![a-z]))"
                + "|(?:(?:black|white|đen|trắng|[xo])\\h++(?:wins|won|thắng)|hòa|hoà)(?![a-z])|[黑白][棋方]?[胜勝]|和棋|平局"),
        /** A number such as "2...", which stands before the second move of a pair. */
        NUMBER_FOR_O("\\d{1,5}\\h*+(?:\\.\\h?)?(?:\\.{2,}+|…)|(?<!\\S)(?:\\.\\.\\.|…)(?=\\h*+[a-z])"),
        NUMBER("\\d{1,5}[.):、]"),
        BARE_NUMBER("\\d{1,5}(?!\\d)"),
        CELL("[a-z]{1,2}\\d{1,3}(?!\\d)"),
        PASS("pass(?:es)?(?![a-z])"),
        RESIGNS("resign(?:s|ed)?(?![a-z])|认输|認輸"),
        COLOUR("(?:(?<![a-z0-9])(?:black|white|đen|trắng|[bwxo])(?![a-z0-9])|[黑白][棋方子]?)(?:\\h*+:)?"),
        /** Dashes that may stand for a missing move. A single dash counts only beside a number or between commas. */
        DASHES("--++(?!>)|—++|(?<=\\d\\.|\\d\\.\\h)[-–](?!>)|(?<=,|,\\h)[-–](?=\\h?,)"
                + "|(?<=\\h)–(?=\\h\\d{1,5}\\.)"),
        GRADE("[!?]{1,2}"),
        SEPARATOR(
                "[\\h,;.>→–、。\\p{Cc}\\p{Cf}-]|(?<=\\d)[+#_]|\\((?=resign|[01]-[01]\\))|(?<=resign|resigns|[01]-[01])\\)"),
        /** The rest of the line, where no other kind fits. */
        JUNK("(?s:.++)");

        private final String regex;

        Kind(String regex) {
            this.regex = regex;
        }
    }

    private static final List<Kind> KINDS = List.of(Kind.values());
    private static final Pattern ANY = Regex.compile(
            "(?iu)" + KINDS.stream().map(kind -> "(" + kind.regex + ")").collect(Collectors.joining("|")));

    /** The distance from an ASCII character to its full-width form. */
    private static final int FULL_WIDTH = 0xFEE0;

    /** Returns a line's tokens, without separators. The full-width characters of a Chinese keyboard count as ASCII. */
    static List<ListToken> of(String line) {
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
                // TeaVM 0.16 writes invalid WebAssembly at its default level if this choice is an argument of add.
                String text = kind == Kind.COMMENT ? line.substring(token.start(), token.end()) : token.group();
                tokens.add(new ListToken(kind, text));
            }
        }
        return tokens;
    }

    static boolean has(List<ListToken> tokens, Kind kind) {
        return tokens.stream().anyMatch(token -> token.kind == kind);
    }

    /** Returns whether the tokens have a move and no junk. A line such as "2024 R1" is a title and not a list. */
    static boolean isList(List<ListToken> tokens) {
        return has(tokens, Kind.CELL)
                && !has(tokens, Kind.JUNK)
                && (tokens.get(0).kind != Kind.BARE_NUMBER || tokens.get(0).number() == 1);
    }

    static List<Cell> cells(List<ListToken> tokens) {
        return tokens.stream()
                .filter(token -> token.kind == Kind.CELL)
                .map(token -> Cell.parse(token.text))
                .collect(Collectors.toList());
    }

    boolean isNumber() {
        return kind == Kind.NUMBER || kind == Kind.BARE_NUMBER || kind == Kind.NUMBER_FOR_O;
    }

    /** Returns the move number, or 0 if the token has only dots. */
    int number() {
        return Integer.parseInt("0" + text.replaceAll("\\D", ""));
    }

    /** Returns the side that a {@link Kind#COLOUR} token names. */
    Side side() {
        return "bxđ黑".indexOf(Character.toLowerCase(text.charAt(0))) >= 0 ? Side.X : Side.O;
    }
}
