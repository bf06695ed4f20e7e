package dev.gesso.structure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A file's place says what it may touch. */
class LayersTest {
    private static final String ROOT = "dev.gesso";

    /** Any package may use these, and {@code dev.gesso} itself. They may use only each other. */
    private static final String BASICS =
            "asset background.internal color check.internal guard.internal internal.memory internal.util";

    /**
     * Each layer, from the bottom up, and what else it may use. A layer includes its sub-packages that have no line of their own,
     * and those may use each other. On the right a name is one package, unless it ends in {@code .*}.
     */
    private static final String LAYERS = """
            animation:
            font:
            texture:
            material:       texture
            frame:          texture material
            internal:       texture texture.internal material frame mesh
            mesh:           texture internal.geometry
            scene:          animation texture material material.internal frame mesh internal.*
            effect:         texture material mesh scene
            text.internal.unicode:
            text.internal.shaping: font.internal text.internal.unicode
            text.layout:    font font.internal texture text.internal.unicode text.internal.shaping
            layout:         scene text.layout
            graphic:        texture material mesh scene layout
            text:           font.* texture.* material frame mesh scene layout text.layout internal.geometry internal.glyph
            event:          scene layout
            control.internal.editor: text.layout text.internal.unicode
            control:        animation font texture material mesh scene layout graphic text text.layout event control.internal.editor
            driver:         scene text event
            inspector:      material frame mesh scene layout graphic text text.layout event control
            rehearsal.internal: font animation texture material frame scene effect layout graphic text text.layout event control driver

            shaders:
            lwjgl.internal:
            glfw:           scene event lwjgl.internal
            vulkan.error:
            vulkan.internal: material frame vulkan.error
            vulkan:         texture material frame scene effect rehearsal.internal shaders lwjgl.internal vulkan.error vulkan.internal
            vulkan.host.internal: vulkan vulkan.error vulkan.internal
            vulkan.host:    material scene rehearsal.internal glfw lwjgl.internal vulkan vulkan.error vulkan.internal vulkan.host.internal.*
            """;

    private static final Map<String, String> MAY_USE = LAYERS.lines()
            .filter(line -> !line.isEmpty())
            .map(line -> line.split(":", -1))
            .collect(Collectors.toMap(line -> ROOT + "." + line[0], line -> line[1]));

    @Test
    void eachPackageUsesOnlyWhatItsLayerMay() {
        List<String> forbidden = new ArrayList<>();
        LibraryJar.packageUses()
                .forEach((user, uses) -> uses.forEach((used, example) -> {
                    if (!mayUse(user, used)) {
                        forbidden.add(example);
                    }
                }));

        assertThat(forbidden).as("uses that LAYERS does not allow").isEmpty();
    }

    @Test
    void theDeclarationRefusesWhatItDoesNotList() {
        assertThat(mayUse("dev.gesso.control.internal.scroll", "dev.gesso.scene"))
                .isTrue();
        assertThat(mayUse("dev.gesso.control.internal.scroll", "dev.gesso.scene.internal.cull"))
                .isFalse();
        assertThat(mayUse("dev.gesso.control.internal.editor", "dev.gesso.scene"))
                .isFalse();
        assertThat(mayUse("dev.gesso.scene", "dev.gesso.internal.order")).isTrue();
        assertThat(mayUse("dev.gesso.internal.order", "dev.gesso.scene")).isFalse();
        assertThat(mayUse("dev.gesso.internal.util", "dev.gesso.internal.order"))
                .isFalse();
        assertThat(mayUse("dev.gesso.undeclared", "dev.gesso.scene")).isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void eachPackageHasADescription(LibraryJar jar) {
        assertThat(jar.packages())
                .allSatisfy(name -> assertThat(folderOf(jar, "main", name).resolve("package-info.java"))
                        .content()
                        .startsWith("/**"));
    }

    /** A subject is a package below one named {@code internal}. */
    @ParameterizedTest
    @EnumSource
    void eachInternalSubjectHasTestsOfItsOwn(LibraryJar jar) throws IOException {
        List<String> untested = new ArrayList<>();
        for (String name : jar.packages()) {
            if (name.contains(".internal.") && !hasTests(folderOf(jar, "test", name))) {
                untested.add(name);
            }
        }

        assertThat(untested).isEmpty();
    }

    private static boolean mayUse(String user, String used) {
        if (isBasic(user) || isBasic(used)) {
            return isBasic(used);
        }
        String layer = layerOf(user);
        return !layer.isEmpty() && (layer.equals(layerOf(used)) || isListed(used, MAY_USE.get(layer)));
    }

    private static boolean isBasic(String name) {
        return name.equals(ROOT) || isListed(name, BASICS);
    }

    /** Returns the innermost layer that a package lies in, or an empty string. */
    private static String layerOf(String name) {
        return MAY_USE.keySet().stream()
                .filter(layer -> isWithin(name, layer))
                .max(Comparator.comparingInt(String::length))
                .orElse("");
    }

    private static boolean isListed(String name, String list) {
        return Stream.of(list.split(" ", -1))
                .map(entry -> ROOT + "." + entry)
                .anyMatch(entry -> entry.endsWith(".*") ? isWithin(name, entry.replace(".*", "")) : name.equals(entry));
    }

    private static boolean isWithin(String name, String outer) {
        return (name + ".").startsWith(outer + ".");
    }

    private static Path folderOf(LibraryJar jar, String kind, String name) {
        return jar.sources(kind).resolve(name.replace('.', '/'));
    }

    private static boolean hasTests(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return false;
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.anyMatch(file -> file.toString().endsWith("Test.java"));
        }
    }
}
