package dev.gesso.check.internal;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.net.JarURLConnection;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lwjgl.Version;
import org.lwjgl.system.Platform;

/**
 * Tells whether Gesso can run on the program's LWJGL, without loading a native library. Every public way into LWJGL calls
 * {@link #require()} first, since the wrong version otherwise shows as a missing method or a crash.
 *
 * <p>A module's version is read from the manifest of the jar that its code would be loaded from. One that is absent, or has been
 * merged into another jar, is taken to be right.
 */
public final class LwjglVersions {
    private static final String OLDEST = "3.3.3";
    private static final String NEWEST = "3.4.3";

    /** From this JDK on, LWJGL generates its calls into native code, and this release generates some wrongly. */
    private static final int GENERATING_JDK = 25;

    private static final String MISCALLING = "3.4.2";

    /** The core, and the modules that the engine uses. */
    public static final LwjglVersions ENGINE = new LwjglVersions(
                    LwjglVersions.class.getClassLoader(),
                    coreVersion(),
                    Runtime.version().feature())
            .and("lwjgl", "org/lwjgl/Version", "lwjgl")
            .and("lwjgl-freetype", "org/lwjgl/util/freetype/FreeType", "freetype")
            .and("lwjgl-harfbuzz", "org/lwjgl/util/harfbuzz/HarfBuzz", "harfbuzz")
            .and("lwjgl-stb", "org/lwjgl/stb/STBImage", "lwjgl_stb");

    private final ClassLoader loader;
    private final String core;
    private final int jdk;
    private final boolean tooOld;

    /** The modules of other versions than the core's, each as a name and a version. */
    private final List<String> strays;

    LwjglVersions(ClassLoader loader, String core, int jdk) {
        this(loader, core, jdk, List.of());
    }

    private LwjglVersions(ClassLoader loader, String core, int jdk, List<String> strays) {
        this.loader = loader;
        this.core = core;
        this.jdk = jdk;
        this.strays = strays;
        tooOld = ModuleDescriptor.Version.parse(core).compareTo(ModuleDescriptor.Version.parse(OLDEST)) < 0;
    }

    /**
     * Returns a check that covers one more module.
     *
     * @param classPath the path of one of its classes, without the extension
     * @param library the name of its native library, as {@link System#mapLibraryName} takes it
     */
    public LwjglVersions and(String artifact, String classPath, String library) {
        if (tooOld) {
            return this;
        }
        List<String> found = new ArrayList<>(strays);
        String classes = versionOfJarWith(classPath.concat(".class"), artifact);
        String natives = versionOfJarWith(libraryPath(artifact, library), artifact);
        if (!classes.equals(core)) {
            found.add(artifact + " is " + classes);
        }
        if (!natives.equals(core) && !natives.equals(classes)) {
            found.add("the natives of " + artifact + " are " + natives);
        }
        return new LwjglVersions(loader, core, jdk, found);
    }

    /** Throws an {@link IllegalStateException} that names the versions and the cure, unless Gesso can run on them. */
    public void require() {
        if (tooOld) {
            throw refusal("Gesso needs LWJGL " + OLDEST + " or later, but found " + core, NEWEST);
        }
        if (jdk >= GENERATING_JDK && core.equals(MISCALLING)) {
            throw refusal(
                    "LWJGL " + core + " passes some arguments to native code wrongly on JDK " + jdk
                            + ", which can break FreeType",
                    NEWEST);
        }
        if (!strays.isEmpty()) {
            throw refusal(
                    "LWJGL's versions are mixed: its core is " + core + ", but " + String.join(", ", strays), core);
        }
    }

    private static IllegalStateException refusal(String fault, String version) {
        return new IllegalStateException(
                fault + ". Give all its modules and natives one version: import org.lwjgl:lwjgl-bom:" + version
                        + " in Maven's dependencyManagement, or as an enforcedPlatform in Gradle, and name no other");
    }

    private String versionOfJarWith(String resource, String artifact) {
        Attributes jar = manifestOfJarWith(resource);
        if (jar == null || !artifact.equals(jar.getValue(Attributes.Name.IMPLEMENTATION_TITLE))) {
            return core;
        }
        String version = jar.getValue(Attributes.Name.SPECIFICATION_VERSION);
        // A snapshot's has a suffix.
        return version == null ? core : version.split("-", -1)[0];
    }

    private @Nullable Attributes manifestOfJarWith(String resource) {
        URL url = loader.getResource(resource);
        try {
            Manifest manifest =
                    url != null && url.openConnection() instanceof JarURLConnection jar ? jar.getManifest() : null;
            return manifest == null ? null : manifest.getMainAttributes();
        } catch (IOException e) {
            // If the jar cannot be read, loading from it will say so.
            return null;
        }
    }

    /** Returns where a jar of natives has its library, such as {@code linux/x64/org/lwjgl/stb/liblwjgl_stb.so}. */
    static String libraryPath(String artifact, String library) {
        return String.join(
                "/",
                Platform.get().getName().toLowerCase(Locale.ROOT),
                Platform.getArchitecture().name().toLowerCase(Locale.ROOT),
                "org",
                artifact.replace('-', '/'),
                System.mapLibraryName(library));
    }

    /** Not from the constants, which the compiler would copy from the version that Gesso is built against. */
    private static String coreVersion() {
        Matcher numbers = Pattern.compile("[0-9.]+").matcher(Version.getVersion());
        return numbers.lookingAt() ? numbers.group() : NEWEST;
    }
}
