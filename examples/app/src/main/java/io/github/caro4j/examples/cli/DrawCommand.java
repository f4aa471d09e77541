package io.github.caro4j.examples.cli;

import io.github.caro4j.Cell;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Threat;
import io.github.caro4j.engine.Threats;
import io.github.caro4j.examples.cli.options.Console;
import io.github.caro4j.examples.cli.options.OutputOption;
import io.github.caro4j.examples.cli.options.PositionOptions;
import io.github.caro4j.examples.cli.options.RecordFiles;
import io.github.caro4j.examples.files.PictureFiles;
import io.github.caro4j.picture.Picture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "draw", description = "Draw a position as SVG or, by the ending of the output file, as .png or .txt.")
final class DrawCommand extends Subcommand {
    @Mixin
    private final PositionOptions position = new PositionOptions();

    @Mixin
    private final OutputOption output = new OutputOption();

    @Option(names = "--style", paramLabel = "paper|stones", description = "X and O on paper (the default), or stones.")
    private Picture.Style style = Picture.Style.PAPER;

    @Option(names = "--numbers", description = "Number the moves.")
    private boolean numbers;

    @Option(names = "--threats", description = "Draw a line through each three and four. This needs the rules.")
    private boolean threats;

    @Option(names = "--from-bottom", description = "Put row 1 at the bottom.")
    private boolean fromBottom;

    @Option(names = "--crop", paramLabel = "N", description = "Show only so many cells around the stones.")
    private @Nullable Integer margin;

    @Option(names = "--label", paramLabel = "CELL=TEXT", description = "Write on a cell, besides the record's labels.")
    private Map<String, String> labels = new LinkedHashMap<>();

    @Override
    void run(Console console) throws IOException {
        PositionOptions.Place place = position.read(console, threats);
        Optional<Path> file = output.file();
        Picture picture =
                RecordFiles.oriented(Picture.of(place.game()), place.record()).withStyle(style);
        picture = numbers ? picture.withMoveNumbers() : picture;
        picture = fromBottom ? picture.withRowsFromBottom() : picture;
        picture = margin != null ? picture.withCrop(margin) : picture;
        for (Side side : threats ? List.of(Side.values()) : List.<Side>of()) {
            for (Threat threat : Threats.of(place.board()).standing(side)) {
                picture = picture.withLine(threat.stones());
            }
        }
        Map<Cell, String> all = new LinkedHashMap<>(place.labels());
        labels.forEach((cell, text) -> all.put(Cell.parse(cell), text));
        for (Map.Entry<Cell, String> label : all.entrySet()) {
            picture = picture.withLabel(label.getKey(), label.getValue());
        }
        if (file.isPresent()) {
            PictureFiles.write(picture, file.get(), output.mode());
        } else {
            console.out.println(picture.toSvg().stripTrailing());
        }
    }
}
