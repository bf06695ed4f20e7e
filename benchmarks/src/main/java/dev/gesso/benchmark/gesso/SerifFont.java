package dev.gesso.benchmark.gesso;

import dev.gesso.font.Font;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A common serif font from the system, since Gesso comes with none. */
final class SerifFont {
    private static final List<String> FILES = List.of(
            "/usr/share/fonts/truetype/noto/NotoSerif-Regular.ttf",
            "/usr/share/fonts/noto/NotoSerif-Regular.ttf",
            "/usr/share/fonts/google-noto/NotoSerif-Regular.ttf",
            "/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf",
            "/System/Library/Fonts/Supplemental/Times New Roman.ttf",
            "C:/Windows/Fonts/times.ttf");

    private SerifFont() {}

    static Font load() {
        return Font.load(FILES.stream()
                .map(Path::of)
                .filter(Files::isReadable)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("This scenario needs one of these fonts: " + FILES)));
    }
}
