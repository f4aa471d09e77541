package io.github.caro4j.format;

import io.github.caro4j.format.internal.Input;
import io.github.caro4j.format.internal.Neighbours;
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
import io.github.caro4j.format.internal.text.TextFormat;
import io.github.caro4j.format.internal.yixin.PosFormat;
import io.github.caro4j.format.internal.yixin.SavFormat;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every format, in the order in which an input is shown to them. An instance serves one input. */
final class Formats {
    private final Neighbours neighbours = new Neighbours();
    private final RecordFormat ownLine = new TextFormat(neighbours);

    private final List<RecordFormat> texts = List.of(
            new SgfFormat(),
            new ContestFormat(),
            new PsqFormat(),
            new PlayOkFormat(),
            new LinkFormat(neighbours),
            ownLine,
            new SavFormat(),
            new RecFormat(),
            new DiagramFormat(),
            new ListFormat(neighbours, this::startsOtherThanText));

    static Optional<RecordFormat> binary(Input bytes, @Nullable Charset charset) {
        return Stream.of(new RenLibFormat(charset), new PosFormat())
                .filter(format -> format.recognises(bytes))
                .findFirst();
    }

    @Nullable
    RecordFormat startingAt(Input in, boolean isFirstRecord) {
        for (RecordFormat format : texts) {
            if ((isFirstRecord || !format.standsAlone()) && format.recognises(in)) {
                return format;
            }
        }
        return null;
    }

    private boolean startsOtherThanText(Input in) {
        return texts.stream()
                .anyMatch(format -> format != ownLine
                        && !(format instanceof ListFormat)
                        && !format.standsAlone()
                        && format.recognises(in));
    }

    /** Among games that take a line each, a line that is none is damage and not a title. */
    boolean takesEveryLine(@Nullable RecordFormat format) {
        return format == ownLine;
    }

    static RecordFormat.Writable of(Format format) {
        return switch (format) {
            case TEXT -> new TextFormat(new Neighbours());
            case PSQ -> new PsqFormat();
            case SGF -> new SgfFormat();
        };
    }
}
