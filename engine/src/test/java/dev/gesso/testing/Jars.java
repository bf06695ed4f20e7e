package dev.gesso.testing;

import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/** Makes jars that pass for a library's. */
public final class Jars {
    private Jars() {}

    /** Writes a jar with a title and a version in its manifest, and some empty files. */
    public static URL write(Path folder, String title, String version, String... files) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.IMPLEMENTATION_TITLE, title);
        manifest.getMainAttributes().put(Attributes.Name.SPECIFICATION_VERSION, version);
        Path path = Files.createTempFile(folder, title, ".jar");
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(path), manifest)) {
            for (String file : files) {
                jar.putNextEntry(new JarEntry(file));
            }
        }
        return path.toUri().toURL();
    }
}
