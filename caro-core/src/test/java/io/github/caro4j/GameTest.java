package io.github.caro4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GameTest {
    private static final Outcome RESIGNED = Outcome.win(Side.O, Outcome.Reason.RESIGNATION);

    private final Game start = Game.start(RuleSet.CARO, 15);
    private final Game game = start.playAll("h8 i9 h9");

    @Test
    void undoAndRedoWalkTheHistory() {
        Game back = game.undo().undo();
        assertThat(back.board()).isEqualTo(start.playAll("h8").board());
        assertThat(back.board().hash()).isEqualTo(start.playAll("h8").board().hash());
        assertThat(back.board().stoneCount()).isEqualTo(1);
        assertThat(back.history()).hasToString("[X h8], undone [O i9, X h9]");
        assertThat(back.history().last()).contains(new Move(Side.X, Cell.parse("h8")));
        assertThat(back.redo().redo()).isEqualTo(game);
        assertThat(back).isEqualTo(game.goTo(1)).isNotEqualTo(start.playAll("h8"));
        assertThat(game.goTo(0).history().last()).isEmpty();
    }

    @Test
    void aNewMoveDropsWhatWasUndone() {
        assertThat(game.end(RESIGNED).goTo(1).play(0, 0)).isEqualTo(start.playAll("h8 a1"));
        assertThat(game.undo().end(RESIGNED)).isEqualTo(start.playAll("h8 i9").end(RESIGNED));
    }

    @Test
    void theHistoryHasEnds() {
        assertThat(start.canUndo()).isFalse();
        assertThat(game.canRedo()).isFalse();
        assertThatIllegalStateException().isThrownBy(start::undo).withMessageContaining("nothing to undo");
        assertThatIllegalStateException().isThrownBy(game::redo).withMessageContaining("nothing to redo");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.undo().goTo(4))
                .withMessageContainingAll("4", "0 to 3");
        assertThatIllegalArgumentException().isThrownBy(() -> game.goTo(-1));
    }

    @Test
    void anEndingIsAStepOfItsOwn() {
        Game ended = game.end(RESIGNED);
        assertThat(ended.outcome()).contains(RESIGNED);
        assertThat(ended.board().isOver()).isFalse();
        assertThat(ended.refusal(new Cell(0, 0))).contains(Refusal.GAME_OVER);
        assertThatThrownBy(() -> ended.play(0, 0))
                .hasMessage("move 4: O cannot play a1: the game is over (O wins by resignation)");

        Game resumed = ended.undo();
        assertThat(resumed.outcome()).isEmpty();
        assertThat(resumed.refusal(new Cell(7, 7))).contains(Refusal.OCCUPIED);
        assertThat(resumed.ply()).isEqualTo(3);
        assertThat(resumed).isNotEqualTo(ended).isNotEqualTo(game).isEqualTo(resumed.goTo(3));
        assertThat(List.of(
                        resumed.redo(),
                        resumed.undo().redo().redo(),
                        ended.goTo(0).goTo(3),
                        ended.goTo(3)))
                .containsOnly(ended);
        assertThat(start.end(RESIGNED).canUndo()).isTrue();
    }

    @Test
    void onlyAnOpenGameCanBeEndedAndNotForTheBoardsReasons() {
        assertThatIllegalStateException().isThrownBy(() -> game.end(RESIGNED).end(RESIGNED));
        assertThatIllegalStateException()
                .isThrownBy(() -> start.playAll("a1 a2 b1 b2 c1 c2 d1 d2 e1").end(RESIGNED));
        assertThatIllegalArgumentException().isThrownBy(() -> game.end(Outcome.win(Side.X, Outcome.Reason.LINE)));
        assertThatIllegalArgumentException().isThrownBy(() -> game.end(Outcome.draw(Outcome.Reason.NO_MOVES)));
    }

    @Test
    void outcomesAreValuesThatMakeSense() {
        assertThat(RESIGNED)
                .hasSameHashCodeAs(Outcome.win(Side.O, Outcome.Reason.RESIGNATION))
                .isNotIn(Outcome.win(Side.X, Outcome.Reason.RESIGNATION), Outcome.win(Side.O, Outcome.Reason.TIME));
        assertThat(Outcome.draw(Outcome.Reason.NO_MOVES)).hasToString("draw with no move left");
        assertThatIllegalArgumentException().isThrownBy(() -> Outcome.draw(Outcome.Reason.LINE));
        assertThatIllegalArgumentException().isThrownBy(() -> Outcome.win(Side.X, Outcome.Reason.NO_MOVES));
    }

    @Test
    void theLongestGameNeedsNoDeepStack() {
        Game full = Game.start(RuleSet.of("endless", run -> false), 128);
        for (Cell cell : full.board().legalMoves()) {
            full = full.play(cell);
        }
        RuleSet rules = full.board().rules();
        assertThat(full.outcome()).contains(Outcome.draw(Outcome.Reason.NO_MOVES));
        assertThat(Game.parse(full.goTo(0).toString(), name -> rules).goTo(128 * 128))
                .isEqualTo(full)
                .hasSameHashCodeAs(full);
    }

    @Test
    void equalValuesShareAHashCodeAndOthersDoNot() {
        Function<String, List<Object>> values = text -> {
            Game game = Game.parse(text);
            RuleSet rules = game.board().rules();
            return List.of(
                    game,
                    game.board(),
                    game.history(),
                    rules,
                    rules.restrictions(),
                    Outcome.win(game.board().sideToMove(), Outcome.Reason.TIME),
                    Run.of(Side.X, game.ply(), End.OPEN, End.EDGE));
        };
        List<Object> first = values.apply("caro+pro 15x15 h8");
        List<Object> again = values.apply("caro+pro 15x15 h8");
        List<Object> other = values.apply("caro+long-pro 15x15 h8 i9");
        for (int i = 0; i < first.size(); i++) {
            assertThat(first.get(i)).isEqualTo(again.get(i)).hasSameHashCodeAs(again.get(i));
            assertThat(first.get(i)).isNotEqualTo(other.get(i)).doesNotHaveSameHashCodeAs(other.get(i));
        }
    }

    @Test
    void aPassIsAPlyThatPlacesNoStone() {
        Game passed = game.pass();
        assertThat(passed).isEqualTo(start.playAll("h8,i9;h9 PASS")).isNotEqualTo(game);
        assertThat(passed.ply()).isEqualTo(4);
        assertThat(passed.board())
                .isEqualTo(game.board().toBuilder().sideToMove(Side.X).build());
        assertThat(passed.board().hash())
                .isEqualTo(passed.board().toBuilder().build().hash());
        assertThat(passed.history().plies()).hasToString("[X h8, O i9, X h9, O pass]");
        assertThat(passed.history().moves()).isEqualTo(game.history().moves());
        assertThat(passed.history().last()).isEqualTo(game.history().last());
        assertThat(passed.undo().board()).isEqualTo(game.board());
        assertThat(passed.goTo(2).history().undonePlies()).hasToString("[X h9, O pass]");

        assertThat(passed.goTo(0).goTo(4)).isEqualTo(passed);
        assertThat(game.undo().pass().canRedo()).isFalse();
        assertThat(start.pass().undo().history().last()).isEmpty();
    }

    @Test
    void twoPassesInARowDraw() {
        Game drawn = game.pass().pass();
        assertThat(drawn.outcome()).contains(Outcome.draw(Outcome.Reason.PASSES));
        assertThat(drawn.board().isOver()).isFalse();
        assertThat(drawn.refusal(new Cell(0, 0))).contains(Refusal.GAME_OVER);
        assertThatThrownBy(() -> drawn.play(0, 0)).hasMessageEndingWith("the game is over (draw by passes)");
        assertThatIllegalStateException().isThrownBy(drawn::pass);
        assertThatIllegalStateException().isThrownBy(() -> drawn.end(RESIGNED));
        assertThat(drawn.undo().outcome()).isEmpty();
        assertThat(game.playAll("pass a1 pass").outcome()).isEmpty();
        assertThatIllegalArgumentException().isThrownBy(() -> game.end(Outcome.draw(Outcome.Reason.PASSES)));
        assertThatIllegalArgumentException().isThrownBy(() -> Outcome.win(Side.X, Outcome.Reason.PASSES));
    }

    @Test
    void aPassCannotDodgeAnOpeningRestriction() {
        Game pro = Game.parse("caro+pro 15x15 h8 h9 h12 a1");
        assertThat(IntStream.rangeClosed(0, 4).mapToObj(ply -> pro.goTo(ply).canPass()))
                .containsExactly(false, true, false, true, true);
        assertThat(pro.goTo(1).pass().canPass()).isFalse();
        assertThatIllegalStateException().isThrownBy(pro.goTo(2)::pass).withMessageContainingAll("move 3", "caro+pro");
        assertThat(Game.parse("caro+pro 5x5 c3 a1").canPass()).isTrue();
    }

    @Test
    void withoutUndoneKeepsOnlyWhatIsInForce() {
        assertThat(game.end(RESIGNED).goTo(2).withoutUndone()).isEqualTo(start.playAll("h8 i9"));
        assertThat(game.end(RESIGNED).undo().withoutUndone()).isEqualTo(game);
        assertThat(game.end(RESIGNED).withoutUndone()).isEqualTo(game.end(RESIGNED));
    }

    @Test
    void goToGivesTheSameGameWhereverItLastWent() {
        String text = "caro 9x9 a1 b2 pass c3 d4 e5 f6 end=x:time";
        for (Game game : List.of(Game.parse(text), Game.parse(text).goTo(3))) {
            for (int ply : new int[] {6, 7, 0, 1, 7, 5, 3, 2, 3, 7, 7}) {
                assertThat(game.goTo(ply)).isEqualTo(Game.parse(game.toString()).goTo(ply));
            }
        }
    }
}
