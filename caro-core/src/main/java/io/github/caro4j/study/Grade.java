package io.github.caro4j.study;

/**
 * How bad a move is, by the points of winning chance that it gives away. Later releases may add constants.
 *
 * @since 2.0
 */
public enum Grade {
    /** Less than 10. */
    GOOD(0),
    /** 10 or more, or a missed win. */
    INACCURACY(0.1),
    /** 20 or more. */
    MISTAKE(0.2),
    /** 35 or more. */
    BLUNDER(0.35);

    final double leastLoss;

    Grade(double leastLoss) {
        this.leastLoss = leastLoss;
    }

    static Grade of(double loss) {
        Grade grade = GOOD;
        for (Grade worse : values()) {
            grade = loss >= worse.leastLoss ? worse : grade;
        }
        return grade;
    }
}
