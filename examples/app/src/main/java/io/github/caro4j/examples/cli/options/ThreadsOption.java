package io.github.caro4j.examples.cli.options;

import io.github.caro4j.engine.Engine;
import io.github.caro4j.examples.skill.Skill;
import picocli.CommandLine.Option;

/** The {@code --threads} flag of the commands that search. */
public final class ThreadsOption {
    @Option(
            names = "--threads",
            converter = Positive.class,
            paramLabel = "N",
            description = "The threads of each built-in engine, up to 256. Default: ${DEFAULT-VALUE}.")
    private int count = 1;

    public int count() {
        return count;
    }

    public Engine engine(Skill skill) {
        return skill.builder().threads(count).build();
    }
}
