package io.github.caro4j.examples.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import io.github.caro4j.picture.Picture;
import java.awt.AWTError;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import javax.imageio.ImageIO;

/** Saves a picture of a board as an SVG, PNG or text file. */
public final class PictureFiles {
    /** A picture of at most this many SVG units gets two pixels for each unit, so that it looks sharp. */
    private static final int LARGEST_DOUBLED = 1500;

    private PictureFiles() {}

    /** Writes the picture. The ending of the file's name chooses the format: .svg, .png or .txt. */
    public static void write(Picture picture, Path file, SafeFiles.Mode mode) throws IOException {
        String name = file.toString().toLowerCase(Locale.ROOT);
        SafeFiles.write(file, mode, out -> {
            switch (name.substring(Math.max(0, name.lastIndexOf('.')))) {
                case ".png" -> ImageIO.write(pixels(picture), "png", out);
                case ".svg" -> out.write(picture.toSvg().getBytes(UTF_8));
                case ".txt" -> out.write((picture.toText() + "\n").getBytes(UTF_8));
                default -> throw new IOException(file + ": a picture's name must end in .svg, .png or .txt");
            }
        });
    }

    private static BufferedImage pixels(Picture picture) throws IOException {
        try {
            var source = new ByteArrayInputStream(picture.toSvg().getBytes(UTF_8));
            SVGDocument svg = requireNonNull(new SVGLoader().load(source, null, LoaderContext.createDefault()));
            int scale = Math.max(svg.size().width, svg.size().height) <= LARGEST_DOUBLED ? 2 : 1;
            BufferedImage image = new BufferedImage(
                    scale * (int) svg.size().width, scale * (int) svg.size().height, BufferedImage.TYPE_INT_ARGB);
            Graphics2D g = image.createGraphics();
            g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            g.scale(scale, scale);
            svg.render(null, g);
            g.dispose();
            return image;
        } catch (AWTError | InternalError | LinkageError e) {
            throw new IOException("PNG needs a Java with graphics and fonts, and SVG does not: " + e, e);
        }
    }
}
