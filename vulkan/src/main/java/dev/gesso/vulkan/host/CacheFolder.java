package dev.gesso.vulkan.host;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Platform;

/** Finds Gesso's place in the user's cache folder. */
final class CacheFolder {
    private CacheFolder() {}

    static @Nullable Path find() {
        return find(Platform.get(), System.getenv(), System.getProperty("user.home", ""));
    }

    /** Returns null for a user with no home, rather than a folder in the working directory. */
    static @Nullable Path find(Platform platform, Map<String, String> environment, String home) {
        Path caches = switch (platform) {
            case WINDOWS -> absolute(environment.getOrDefault("LOCALAPPDATA", ""));
            case MACOSX -> absolute(home, "Library", "Caches");
            default -> {
                Path chosen = absolute(environment.getOrDefault("XDG_CACHE_HOME", ""));
                yield chosen != null ? chosen : absolute(home, ".cache");
            }
        };
        return caches == null ? null : caches.resolve("gesso");
    }

    private static @Nullable Path absolute(String first, String... more) {
        try {
            Path path = Path.of(first, more);
            return path.isAbsolute() ? path : null;
        } catch (InvalidPathException e) {
            return null;
        }
    }
}
