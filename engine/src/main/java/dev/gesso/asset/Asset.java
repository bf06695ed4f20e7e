package dev.gesso.asset;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A file for a loader to read, wherever it is kept. Nothing is opened until it is read.
 *
 * <pre>{@code
 * Texture sky = Texture.load(Asset.resource(Game.class, "/art/sky.jpg"));
 * }</pre>
 */
public final class Asset {
    /** The size of the largest file that is read. */
    public static final int MAX_BYTES = 256 << 20;

    /** A store of files, such as a game's archive. */
    @FunctionalInterface
    public interface Store {
        /** Opens the file at a path whose parts are joined by slashes, or returns null if there is none. */
        @Nullable InputStream open(String path) throws IOException;
    }

    private final String name;
    private final Store store;
    private final Function<String, Asset> siblings;

    private Asset(String name, Store store, Function<String, Asset> siblings) {
        this.name = Objects.requireNonNull(name, "name");
        this.store = Objects.requireNonNull(store, "store");
        this.siblings = siblings;
    }

    /** Returns a file of any file system. */
    public static Asset file(Path file) {
        return new Asset(file.toString(), unused -> open(file), other -> file(file.resolveSibling(other)));
    }

    /**
     * Returns a file on the classpath: in the package of a class, or from the root if the path starts with a slash. If the class is
     * in a named module, so must the file be, and the module must open the file's folder to {@code dev.gesso.engine}.
     */
    public static Asset resource(Class<?> anchor, String path) {
        Objects.requireNonNull(anchor, "anchor");
        return in(name -> open(anchor, name), path);
    }

    /**
     * Returns a file that is in memory already. It has no siblings; for an atlas and its pages, use {@link #in}.
     *
     * @param name what to call it in messages
     */
    public static Asset bytes(String name, byte[] contents) {
        Objects.requireNonNull(contents, "contents");
        return new Asset(name, unused -> new ByteArrayInputStream(contents), other -> {
            throw new IllegalArgumentException(
                    "%s is a byte array, so there is no %s beside it; use Asset.in(store, path)"
                            .formatted(name, other));
        });
    }

    /** Returns a file of a store of your own. */
    public static Asset in(Store store, String path) {
        return new Asset(path, store, other -> in(store, path.substring(0, path.lastIndexOf('/') + 1) + other));
    }

    /** Returns the path or name that this was made with. */
    public String name() {
        return name;
    }

    /** Returns the file at a path from this one's folder. */
    public Asset sibling(String relativePath) {
        return siblings.apply(relativePath);
    }

    /**
     * Reads the whole file.
     *
     * @throws UncheckedIOException if it cannot be read
     * @throws IllegalArgumentException if it is larger than {@link #MAX_BYTES}
     */
    public byte[] read() {
        try (InputStream in = store.open(name)) {
            if (in == null) {
                throw new FileNotFoundException(name);
            }
            // A file knows its size, and is refused unread.
            requireSize(in.available());
            byte[] contents = in.readNBytes(MAX_BYTES + 1);
            requireSize(contents.length);
            return contents;
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + name + ": " + e, e);
        }
    }

    /**
     * Reads the file as UTF-8, without the byte order mark that some editors write.
     *
     * @throws IllegalArgumentException if it is not valid UTF-8; the message has the line
     */
    public String readText() {
        ByteBuffer bytes = ByteBuffer.wrap(read());
        try {
            return UTF_8.newDecoder().decode(bytes).toString().replace("\uFEFF", "");
        } catch (CharacterCodingException e) {
            long line = new String(bytes.array(), 0, bytes.position() + 1, UTF_8)
                    .lines()
                    .count();
            throw new IllegalArgumentException(
                    "%s is not UTF-8 text, at line %s. Save it as UTF-8".formatted(name, line), e);
        }
    }

    @Override
    public String toString() {
        return name;
    }

    /** A folder opens like a file on Linux, and may claim any size. */
    private static InputStream open(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new FileSystemException(file.toString(), null, "Is a directory");
        }
        return Files.newInputStream(file);
    }

    /** A module answers for a file that it hides as it does for a missing one, so this tells them apart. */
    private static @Nullable InputStream open(Class<?> anchor, String path) throws IOException {
        InputStream in = anchor.getResourceAsStream(path);
        String fromRoot = path.startsWith("/") ? path.substring(1) : anchor.getPackageName() + "/" + path;
        String folder =
                fromRoot.substring(0, Math.max(fromRoot.lastIndexOf('/'), 0)).replace('/', '.');
        Module owner = anchor.getModule();
        if (in == null
                && !owner.isOpen(folder, Asset.class.getModule())
                && owner.getPackages().contains(folder)) {
            throw new IOException("%s hides that folder; add 'opens %s;' to its module-info".formatted(owner, folder));
        }
        return in;
    }

    private void requireSize(int bytes) {
        if (bytes > MAX_BYTES) {
            throw new IllegalArgumentException(
                    "%s is larger than the limit of %d MiB".formatted(name, MAX_BYTES >> 20));
        }
    }
}
