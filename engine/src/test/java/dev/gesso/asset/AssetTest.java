package dev.gesso.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssetTest {
    @TempDir
    Path folder;

    @Test
    void siblingsAreFoundFromTheSameFolder() throws IOException {
        Files.write(folder.resolve("page one.png"), new byte[] {7});
        assertThat(Asset.file(folder.resolve("skin.atlas"))
                        .sibling("page one.png")
                        .read())
                .containsExactly(7);
        assertThat(Asset.resource(Asset.class, "/dev/gesso/other")
                        .sibling("asset/Asset.class")
                        .read())
                .isEqualTo(Asset.resource(Asset.class, "Asset.class").read())
                .isNotEmpty();
    }

    @Test
    void whatCannotBeReadIsNamed() {
        assertThatThrownBy(Asset.resource(Asset.class, "/absent.png")::read)
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContainingAll("/absent.png", "FileNotFound");
        assertThatThrownBy(Asset.file(folder)::read).hasMessageContaining("Cannot read " + folder);
    }

    @Test
    void anOversizedFileIsRefused() throws IOException {
        Path huge = folder.resolve("huge.png");
        try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength(Asset.MAX_BYTES + 1);
        }
        assertThatThrownBy(Asset.file(huge)::read).hasMessageContainingAll("huge.png", "256 MiB");
    }
}
