package dev.gesso;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.scene.Ui;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;

/** Holds the rules on which of the engine's packages may touch memory and know its layout, by reading their class files. */
class MemoryAccessTest {
    // Tags of a class file's constant pool.
    private static final int CLASS = 7;
    private static final int METHOD = 10;

    /** Whatever reads, writes or hands over memory by address. LWJGL's calls that do so start with an n. */
    private static final String RAW = ".*/(MemoryUtil|JNI|Unsafe)|org/lwjgl/.*\\.(n[^.]*|address)";

    private static final String MEMORY = "dev/gesso/internal/memory/.*";

    /** Each is "user -> class" or "user -> class.method". A constant that was inlined still leaves its class here. */
    private static final Set<String> USES = new TreeSet<>();

    @BeforeAll
    static void readClasses() throws IOException, URISyntaxException {
        Path classes = Path.of(
                Ui.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        try (Stream<Path> files = Files.walk(classes)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                addUses(new ClassReader(Files.readAllBytes(file)));
            }
        }
    }

    @Test
    void onlyInternalPackagesTouchMemoryUnchecked() {
        assertThat(uses(".*", RAW + "|" + MEMORY))
                .anyMatch(use -> use.endsWith("HarfBuzz.nhb_shape"))
                .allMatch(use -> use.matches("\\S*/internal/\\S* -> .*"));
    }

    @Test
    void tablesMeshesAndPacketsAllGoThroughMemory() {
        assertThat(uses("dev/gesso/internal/.*", RAW))
                .containsExactly("dev/gesso/internal/memory/Memory -> org/lwjgl/system/MemoryUtil");
    }

    @Test
    void theSceneKnowsNoByteLayout() {
        String layouts = String.join(
                "|",
                RAW,
                MEMORY,
                "java/nio/\\w*Buffer\\.(get|put).*",
                "dev/gesso/frame/(Table|DrawFormat)",
                "dev/gesso/internal/.*/(MeshShape|Words|Parameters)",
                "dev/gesso/internal/table/(RecordTable|Positions)\\.(address|recordBytes|(get|set)[A-Z].*|put|overwrite)");
        assertThat(uses("dev/gesso/scene/.*", layouts)).isEmpty();
        assertThat(uses("dev/gesso/internal/table/Spaces", layouts))
                .anyMatch(use -> use.endsWith("DrawFormat"))
                .anyMatch(use -> use.endsWith("RecordTable.setInt"));
    }

    private static List<String> uses(String user, String used) {
        return USES.stream()
                .filter(Pattern.compile("(%s) -> (%s)".formatted(user, used)).asMatchPredicate())
                .toList();
    }

    private static void addUses(ClassReader reader) {
        char[] buffer = new char[reader.getMaxStringLength()];
        String user = reader.getClassName() + " -> ";
        for (int item = 1; item < reader.getItemCount(); item++) {
            int at = reader.getItem(item);
            // The second half of a long or a double has no offset.
            int tag = at == 0 ? 0 : reader.readByte(at - 1);
            if (tag == CLASS) {
                USES.add(user + reader.readUTF8(at, buffer));
            } else if (tag == METHOD) {
                String name = reader.readUTF8(reader.getItem(reader.readUnsignedShort(at + 2)), buffer);
                USES.add(user + reader.readClass(at, buffer) + "." + name);
            }
        }
    }
}
