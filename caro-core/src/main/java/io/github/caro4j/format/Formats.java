package io.github.caro4j.format;

import io.github.caro4j.format.internal.Input;
import io.github.caro4j.format.internal.RecordFormat;
import io.github.caro4j.format.internal.contest.ContestFormat;
import io.github.caro4j.format.internal.diagram.DiagramFormat;
import io.github.caro4j.format.internal.link.LinkFormat;
import io.github.caro4j.format.internal.piskvork.PsqFormat;
import io.github.caro4j.format.internal.piskvork.RecFormat;
import io.github.caro4j.format.internal.playok.PlayOkFormat;
import io.github.caro4j.format.internal.renlib.RenLibFormat;
import io.github.caro4j.format.internal.sgf.SgfFormat;
import io.github.caro4j.format.internal.text.ListFormat;
import io.github.caro4j.format.internal.text.Neighbours;
import io.github.caro4j.format.internal.text.TextFormat;
import io.github.caro4j.format.internal.yixin.PosFormat;
import io.github.caro4j.format.internal.yixin.SavFormat;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Every format, in the order in which an input is shown to them. An instance serves one input. */
final class Formats {
    private final Neighbours neighbours = new Neighbours();

    /** A line tells them, or a few. */
    private final List<RecordFormat> marked =
            List.of(new SgfFormat(), new ContestFormat(), new PsqFormat(), new PlayOkFormat(), new LinkFormat());

    private final RecordFormat ownLine = new TextFormat(neighbours);

    /** With no signature, they must be all that is left of the input, and its only record. */
    private final List<RecordFormat> whole = List.of(new SavFormat(), new RecFormat());

    private final RecordFormat diagram = new DiagramFormat();
    private final RecordFormat list =
            new ListFormat(neighbours, in -> first(marked, in).isPresent() || diagram.recognises(in));

    static Optional<RecordFormat> binary(Input bytes, @Nullable Charset charset) {
        return first(List.of(new RenLibFormat(charset), new PosFormat()), bytes);
    }

    Optional<RecordFormat> startingAt(Input in, boolean isFirstRecord) {
        return first(marked, in)
                .or(() -> first(List.of(ownLine), in))
                .or(() -> isFirstRecord ? first(whole, in) : Optional.empty())
                .or(() -> first(List.of(diagram, list), in));
    }

    /** Among games that take a line each, a line that is none is damage and not a title. */
    boolean takesEveryLine(@Nullable RecordFormat format) {
        return format == ownLine;
    }

    private static Optional<RecordFormat> first(List<RecordFormat> formats, Input in) {
        for (RecordFormat format : formats) {
            if (format.recognises(in)) {
                return Optional.of(format);
            }
        }
        return Optional.empty();
    }

    static RecordFormat.Writable of(Format format) {
        return switch (format) {
            case TEXT -> new TextFormat(new Neighbours());
            case PSQ -> new PsqFormat();
            case SGF -> new SgfFormat();
        };
    }
}
