package io.github.caro4j.engine.internal.search;

import io.github.caro4j.End;
import io.github.caro4j.Mark;
import io.github.caro4j.Position;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Run;
import io.github.caro4j.Side;
import io.github.caro4j.engine.internal.pattern.Patterns;

/**
 * Turns a search value into an expected score from 0 to 1. The model adds a random amount to the lead. A side wins if
 * the sum exceeds a margin, and the game is drawn if the sum stays within the margin. The constants were fitted to
 * games by the trainer's {@code Calibration}.
 *
 * @param drawMargin the lead that is needed to win
 * @param luck the scale of the random amount, which is how far a lead tends to swing before the game ends
 * @param upsets the fraction of games that go either way, whatever the lead is
 */
public record WinRateModel(int drawMargin, int luck, double upsets) {
    private static final WinRateModel USUAL = new WinRateModel(190, 150, 0.04);

    /** Where a five can be blocked at both ends, it takes a larger lead to win, and a single slip loses less often. */
    private static final WinRateModel OF_CARO = new WinRateModel(280, 95, 0);

    /** Where an open four also wins under Caro, a lead swings much further. */
    private static final WinRateModel OF_CARO_WITH_FOURS = new WinRateModel(190, 380, 0.04);

    /**
     * A search picks the move that looks best for its side, so that side's lead is worth a little less than it seems.
     */
    private static final double WORTH_OF_OWN_LEAD = 0.875;

    /** Larger leads are cut down to this one, so that an estimate is never rounded to a certain result. */
    private static final int LARGEST_LEAD = 4_000;

    /**
     * Returns the model for a position's rules and board. More games are drawn on a board that is small or has walls,
     * and fewer games of Caro are drawn on a large one. A small board matters less if fewer than five stones can win.
     */
    public static WinRateModel on(Position position) {
        boolean caro = isCaro(position.rules());
        int area = position.width() * position.height();
        double free = 1 - (double) position.cells(Mark.WALL).size() / area;
        // This is the base-2 logarithm of the space for play, relative to an empty 15x15 board.
        double room = StrictMath.log(area * free * free / 225) / StrictMath.log(2);
        double large = caro ? share(room - 1) : 0;
        boolean shortWins = Patterns.of(position.rules()).hasShortWins();
        WinRateModel clear = !caro ? USUAL : shortWins ? OF_CARO_WITH_FOURS : OF_CARO;
        int drawMargin = clear.drawMargin + (int) ((shortWins ? 150 : caro ? 360 : 700) * share(-room) - 220 * large);
        return new WinRateModel(drawMargin, clear.luck + (int) (165 * large), clear.upsets);
    }

    /** Returns whether a five can be blocked at both ends, as under every kind of Caro. */
    public static boolean isCaro(RuleSet rules) {
        return !rules.winRule().wins(Run.of(Side.X, 5, End.OPPONENT, End.OPPONENT));
    }

    private static double share(double value) {
        return Math.max(0, Math.min(1, value));
    }

    public double of(int value) {
        if (Values.isDecided(value)) {
            return value > 0 ? 1 : 0;
        }
        double lead = value > 0 ? WORTH_OF_OWN_LEAD * Math.min(LARGEST_LEAD, value) : Math.max(-LARGEST_LEAD, value);
        return 0.5 + (1 - upsets) * (chanceOfWinning(lead) - chanceOfWinning(-lead)) / 2;
    }

    private double chanceOfWinning(double lead) {
        return 1 / (1 + StrictMath.exp((drawMargin - lead) / luck));
    }
}
