package io.github.caro4j.examples.cli.options;

import io.github.caro4j.engine.Engine;
import io.github.caro4j.examples.skill.Skill;
import picocli.CommandLine.Option;

/** The {@code --threads} flag of the commands that search. */
public final class ThreadsOption {
    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "The threads of each built-in engine, up to 256. Default: ${DEFAULT-VALUE}.")
    public int count = 1;

    public Engine engine(Skill skill) {
        return skill.builder().threads(count).build();
    }
}
