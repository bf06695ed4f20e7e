package dev.gesso.structure;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gesso.scene.Ui;
import dev.gesso.shaders.Shader;
import dev.gesso.vulkan.UiRenderer;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One of the three jars that programs use, read from wherever its classes were loaded. */
@SuppressWarnings("ImmutableEnumChecker") // Only the constructor writes.
enum LibraryJar {
    ENGINE(Ui.class),
    SHADERS(Shader.class),
    VULKAN(UiRenderer.class);

    /** The jar, or the folder of its classes. */
    final Path location;

    /** For each class, the top-level classes of Gesso that it names. */
    final Map<String, Set<String>> classes = new TreeMap<>();

    LibraryJar(Class<?> member) {
        location = locationOf(member);
        try (FileSystem jar = Files.isDirectory(location) ? null : FileSystems.newFileSystem(location)) {
            Path root = jar == null ? location : jar.getPath("/");
            try (Stream<Path> files = Files.walk(root)) {
                for (Path file : files.toList()) {
                    String name = root.relativize(file).toString().replaceAll("[/\\\\]", ".");
                    if (name.endsWith(".class") && !name.endsWith("-info.class")) {
                        classes.put(name.substring(0, name.lastIndexOf('.')), namesIn(file));
                    }
                }
            }
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    Set<String> packages() {
        return new TreeSet<>(
                classes.keySet().stream().map(LibraryJar::packageOf).toList());
    }

    /** Returns the root of the {@code main} or the {@code test} sources. */
    Path sources(String kind) {
        return Path.of("..", name().toLowerCase(Locale.ROOT), "src", kind, "java");
    }

    /** Returns, for each package of all three jars, the others that it uses, each with one use as an example. */
    static Map<String, Map<String, String>> packageUses() {
        Map<String, Map<String, String>> uses = new TreeMap<>();
        for (LibraryJar jar : values()) {
            jar.packages().forEach(name -> uses.put(name, new TreeMap<>()));
        }
        for (LibraryJar jar : values()) {
            jar.classes.forEach((user, named) -> named.stream()
                    .filter(used -> uses.containsKey(packageOf(used))
                            && !packageOf(used).equals(packageOf(user)))
                    .forEach(used -> uses.get(packageOf(user)).putIfAbsent(packageOf(used), user + " uses " + used)));
        }
        return uses;
    }

    static boolean isInternal(String packageName) {
        return (packageName + ".").contains(".internal.");
    }

    static Path locationOf(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new AssertionError(e);
        }
    }

    private static String packageOf(String className) {
        return className.substring(0, className.lastIndexOf('.'));
    }

    /** A class file spells out each class that it uses, with slashes. */
    private static Set<String> namesIn(Path classFile) throws IOException {
        return new TreeSet<>(Pattern.compile("dev/gesso/([a-z]+/)*[A-Z]\\w*")
                .matcher(Files.readString(classFile, ISO_8859_1))
                .results()
                .map(MatchResult::group)
                .map(name -> name.replace('/', '.'))
                .toList());
    }
}
