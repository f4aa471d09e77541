package consumer;

import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Level;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameRecord;

final class Main {
    private Main() {}

    public static void main(String[] args) {
        Engine engine = Engine.builder().level(Level.EASY).seed(1).build();
        Game game = Game.start(RuleSet.CARO, 15);
        while (game.outcome().isEmpty()) {
            game = game.play(engine.choose(game.board()));
        }
        String sgf = GameRecord.of(game).format(Format.SGF);
        if (!GameRecord.parse(sgf).get(0).replay(RuleSet.CARO).equals(game)) {
            throw new AssertionError("the game does not read back from " + sgf);
        }
        System.out.println(Game.class.getModule() + ": " + game.outcome().orElseThrow());
    }
}
