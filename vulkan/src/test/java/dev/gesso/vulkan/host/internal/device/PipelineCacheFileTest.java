package dev.gesso.vulkan.host.internal.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.system.MemoryUtil.memPutInt;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;

class PipelineCacheFileTest {
    /** The header of a device whose properties are all 0, and an entry. */
    private static final byte[] DATA = ByteBuffer.allocate(40)
            .order(ByteOrder.LITTLE_ENDIAN)
            .putInt(32)
            .putInt(1)
            .putLong(32, 0x1234_5678_9ABCL)
            .array();

    private final VkPhysicalDeviceProperties device = VkPhysicalDeviceProperties.create();

    @TempDir
    Path folder;

    @Test
    void dataComesBackFromAFolderThatWasMadeForItAndHoldsNothingElse() {
        PipelineCacheFile file = new PipelineCacheFile(folder.resolve("a/b"), device);
        assertThat(file.read()).isEmpty();

        file.write(Arrays.copyOf(DATA, 100));
        file.write(DATA);

        assertThat(file.read()).isEqualTo(DATA);
        assertThat(folder.resolve("a/b").toFile().list()).containsExactly("pipelines-0-0.bin");
    }

    @Test
    void aFileOfAnyOtherLengthOrWithAnyBitChangedIsIgnored() throws IOException {
        PipelineCacheFile file = new PipelineCacheFile(folder, device);
        file.write(DATA);
        byte[] good = Files.readAllBytes(file.path);

        for (int length = 0; length < good.length + 8; length++) {
            Files.write(file.path, Arrays.copyOf(good, length));
            assertThat(file.read()).hasSize(length == good.length ? DATA.length : 0);
        }
        for (int bit = 0; bit < 8 * good.length; bit++) {
            byte[] bad = good.clone();
            bad[bit / 8] ^= (byte) (1 << (bit % 8));
            Files.write(file.path, bad);
            assertThat(file.read()).isEmpty();
        }
    }

    @Test
    void anotherDriversFileIsIgnored() {
        new PipelineCacheFile(folder, device).write(DATA);
        for (int field :
                new int[] {VkPhysicalDeviceProperties.DRIVERVERSION, VkPhysicalDeviceProperties.PIPELINECACHEUUID}) {
            memPutInt(device.address() + field, 1);
            assertThat(new PipelineCacheFile(folder, device).read()).isEmpty();
            memPutInt(device.address() + field, 0);
        }
        assertThat(new PipelineCacheFile(folder, device).read()).isEqualTo(DATA);
    }

    @Test
    void aCacheThatHasGrownTooLargeStartsAfresh() {
        PipelineCacheFile file = new PipelineCacheFile(folder, device);
        file.write(DATA);

        file.write(Arrays.copyOf(DATA, PipelineCacheFile.MAX_BYTES + 1));

        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aFolderThatCannotBeMadeIsNoError() throws IOException {
        PipelineCacheFile file = new PipelineCacheFile(Files.createFile(folder.resolve("file")), device);

        file.write(DATA);

        assertThat(file.read()).isEmpty();
    }
}
