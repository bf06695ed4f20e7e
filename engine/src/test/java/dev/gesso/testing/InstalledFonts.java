package dev.gesso.testing;

import dev.gesso.font.Font;
import dev.gesso.font.FontFamily;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The system fonts that tests use. One that is missing fails the test. */
public final class InstalledFonts {
    public static final String SANS = "NotoSans-Regular.ttf";
    public static final String ARABIC = "NotoSansArabic-Regular.ttf";
    public static final String HEBREW = "NotoSansHebrew-Regular.ttf";
    public static final String DEVANAGARI = "NotoSansDevanagari-Regular.ttf";
    public static final String CJK = "NotoSansCJK-Regular.ttc";
    public static final String EMOJI = "NotoColorEmoji.ttf";
    public static final String VARIABLE = "Inter.var.ttf";
    public static final String BITMAP = "terminus-normal.otb";

    private static final String HOME = System.getProperty("user.home");
    private static final List<String> FOLDERS = List.of(
            "/usr/share/fonts",
            "/usr/local/share/fonts",
            HOME + "/.local/share/fonts",
            HOME + "/Library/Fonts",
            HOME + "/AppData/Local/Microsoft/Windows/Fonts");
    private static final Map<String, Font> LOADED = new ConcurrentHashMap<>();

    private InstalledFonts() {}

    public static Path path(String fileName) {
        return FOLDERS.stream()
                .map(Path::of)
                .filter(Files::isDirectory)
                .flatMap(folder -> find(folder, fileName).stream())
                .findFirst()
                .orElseThrow(
                        () -> new AssertionError(fileName + " is not in " + FOLDERS + "; scripts/test installs it"));
    }

    public static Font font(String fileName) {
        return LOADED.computeIfAbsent(fileName, name -> Font.load(path(name)));
    }

    /** Returns the default family with fallbacks for emoji, Arabic, Hebrew, Devanagari and CJK. */
    public static FontFamily worldFamily() {
        FontFamily family = FontFamily.standard();
        for (String name : List.of(EMOJI, ARABIC, HEBREW, DEVANAGARI, CJK)) {
            family = family.withFallback(font(name));
        }
        return family;
    }

    private static Optional<Path> find(Path folder, String fileName) {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.endsWith(fileName)).findFirst();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
