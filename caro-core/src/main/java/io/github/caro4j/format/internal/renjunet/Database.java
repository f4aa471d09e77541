package io.github.caro4j.format.internal.renjunet;

import io.github.caro4j.Cell;
import io.github.caro4j.RuleSet;
import io.github.caro4j.format.internal.io.Damage;
import io.github.caro4j.format.internal.io.Draft;
import io.github.caro4j.format.internal.io.Flaw;
import io.github.caro4j.format.internal.io.Input;
import io.github.caro4j.format.internal.io.Results;
import io.github.caro4j.format.internal.tree.Contents;
import io.github.caro4j.format.internal.tree.Rows;
import io.github.caro4j.format.internal.tree.Rules;
import io.github.caro4j.internal.text.Text;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXNotRecognizedException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.helpers.LocatorImpl;

/**
 * Reads the XML of the database: tables of rules, openings, players and tournaments, and then the games that refer to
 * them.
 */
public final class Database extends DefaultHandler2 {
    /** Takes the games as they come. */
    public interface Listener {
        /** Reads the game on this line by calling the reader, and returns whether to go on. */
        boolean game(int line, Function<Draft, Contents> reader);
    }

    private static final Set<String> TABLES = Set.of("rule", "opening", "player", "tournament");

    private final Input in;
    private final Listener listener;
    private final Map<String, Map<String, String>> tables = new HashMap<>();
    private final Map<String, String> game = new HashMap<>();
    private final StringBuilder text = new StringBuilder();
    private Locator locator = new LocatorImpl();
    private int gameLine;
    private boolean stopped;

    private Database(Input in, Listener listener) {
        this.in = in;
        this.listener = listener;
    }

    /** Throws {@link Damage} where the XML itself is at fault, since nothing after that can be read. */
    public static void read(Input in, Listener listener) {
        Database database = new Database(in, listener);
        try {
            XMLReader xml = SAXParserFactory.newInstance().newSAXParser().getXMLReader();
            xml.setProperty("http://xml.org/sax/properties/lexical-handler", database);
            xml.setFeature("http://xml.org/sax/features/external-general-entities", false);
            xml.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            liftEntityLimits(xml);
            xml.setContentHandler(database);
            xml.setErrorHandler(database);
            in.skipSpace();
            in.beginRecord();
            xml.parse(new InputSource(in.asReader()));
        } catch (SAXException | IOException | ParserConfigurationException e) {
            if (!database.stopped) {
                in.checkCharset(null);
                throw Flaw.UNREADABLE.at(
                        Math.max(1, e instanceof SAXParseException at ? at.getLineNumber() : 1),
                        "the XML is damaged: " + Text.oneLine(String.valueOf(e.getMessage())),
                        "");
            }
        }
    }

    /**
     * From release 24 the JDK refuses a file with over 100,000 escaped characters. With no DTD, they cannot multiply.
     */
    private static void liftEntityLimits(XMLReader xml) throws SAXException {
        try {
            xml.setProperty("jdk.xml.totalEntitySizeLimit", "0");
            xml.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
        } catch (SAXNotRecognizedException notTheJdk) {
            // Android's parser has no such limits.
        }
    }

    @Override
    public void setDocumentLocator(Locator given) {
        locator = given;
    }

    @Override
    public void startDTD(String name, @Nullable String publicId, @Nullable String systemId) {
        throw Flaw.UNREADABLE.at(
                locator.getLineNumber(), "the file has a %s, which could name other files and is not read", "DOCTYPE");
    }

    @Override
    public void startElement(String uri, String local, String name, Attributes attributes) {
        text.setLength(0);
        Map<String, String> values = new HashMap<>();
        for (int i = 0; i < attributes.getLength(); i++) {
            values.put(attributes.getQName(i), Text.strip(attributes.getValue(i)));
        }
        if (name.equals("game")) {
            game.clear();
            game.putAll(values);
            gameLine = locator.getLineNumber();
        } else if (TABLES.contains(name)) {
            tables.put(name + values.get("id"), values);
        }
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        text.append(characters, start, length);
    }

    @Override
    public void endElement(String uri, String local, String name) throws SAXException {
        if (name.equals("game")) {
            stopped = !listener.game(gameLine, this::read);
            if (stopped) {
                throw new SAXException("no more games are wanted");
            }
            in.beginRecord();
        } else {
            game.put(name, Text.strip(text.toString()));
        }
    }

    private Contents read(Draft draft) {
        Map<String, String> rule = row("rule", "rule", draft);
        String name = rule.getOrDefault("name", own("rule"));
        draft.rules = switch (rule.getOrDefault("category", "")) {
            case "1" -> Rules.of(name, RuleSet.RENJU);
            case "2" -> Rules.of(name, RuleSet.STANDARD);
            default -> new Rules(name, "", null);
        };
        draft.tagIfGiven(Contents.PLAYER_X, nameOf(row("player", "black", draft)));
        draft.tagIfGiven(Contents.PLAYER_O, nameOf(row("player", "white", draft)));
        Map<String, String> tournament = row("tournament", "tournament", draft);
        draft.tagIfGiven(Contents.EVENT, nameOf(tournament));
        draft.tagIfGiven(Contents.DATE, tournament.getOrDefault("start", ""));
        draft.tagIfGiven("RO", own("round"));
        draft.tagIfGiven("ON", row("opening", "opening", draft).getOrDefault("abbr", ""));
        draft.tagIfGiven("GC", own("info"));
        draft.tagIfGiven("swap", own("swap"));
        draft.tagIfGiven("alt", own("alt"));
        String score = own("bresult");
        draft.result = Results.read(score.equals("1") ? "1-0" : score.equals("0") ? "0-1" : score, "", draft);
        draft.rows = Rows.BOTTOM_NAMES;
        Cell.parseAll(own("move")).forEach(draft::add);
        return draft.finish(Draft.USUAL_SIZE, Draft.USUAL_SIZE);
    }

    private String own(String attribute) {
        return game.getOrDefault(attribute, "");
    }

    private Map<String, String> row(String table, String attribute, Draft draft) {
        Map<String, String> row = tables.getOrDefault(table + own(attribute), Map.of());
        if (row.isEmpty() && !own(attribute).isEmpty()) {
            draft.warn(Flaw.LEFT_OUT, "the " + table + " %q is not in the file's tables", own(attribute));
        }
        return row;
    }

    private static String nameOf(Map<String, String> row) {
        return (row.getOrDefault("name", "") + " " + row.getOrDefault("surname", "")).trim();
    }
}
