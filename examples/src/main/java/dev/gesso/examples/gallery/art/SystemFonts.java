package dev.gesso.examples.gallery.art;

import dev.gesso.font.Font;
import dev.gesso.font.FontFamily;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Fonts for the scripts that the default font lacks, where the system has them. A game would ship its own. */
public final class SystemFonts {
    private static final List<String> FOLDERS = List.of(
            "/usr/share/fonts/truetype/noto",
            "/usr/share/fonts/opentype/noto",
            "/usr/share/fonts/noto",
            "/usr/share/fonts/noto-cjk",
            "/System/Library/Fonts",
            "C:/Windows/Fonts");

    /** For each script, the usual file on Linux, macOS and Windows. */
    private static final List<List<String>> FILES = List.of(
            List.of("NotoSansArabic-Regular.ttf", "GeezaPro.ttc", "segoeui.ttf"),
            List.of("NotoSansDevanagari-Regular.ttf", "Kohinoor.ttc", "Nirmala.ttf"),
            List.of("NotoColorEmoji.ttf", "Apple Color Emoji.ttc", "seguiemj.ttf"),
            List.of("NotoSansCJK-Regular.ttc", "Hiragino Sans GB.ttc", "msyh.ttc"));

    private SystemFonts() {}

    /** Returns the default family, with a fallback for each script whose font is found. */
    public static FontFamily load() {
        FontFamily family = FontFamily.standard();
        for (List<String> names : FILES) {
            Path file = FOLDERS.stream()
                    .flatMap(folder -> names.stream().map(name -> Path.of(folder, name)))
                    .filter(Files::isReadable)
                    .findFirst()
                    .orElse(null);
            family = file == null ? family : family.withFallback(Font.load(file));
        }
        return family;
    }
}
