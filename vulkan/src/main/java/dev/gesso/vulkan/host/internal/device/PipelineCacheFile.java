package dev.gesso.vulkan.host.internal.device;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_CACHE_HEADER_VERSION_ONE;
import static org.lwjgl.vulkan.VK10.VK_UUID_SIZE;

import java.io.IOException;
import java.io.InputStream;
import java.lang.System.Logger.Level;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Pointer;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;

/**
 * A device's pipeline cache on disk: a checksum, then the driver's data. Drivers crash on data that is damaged or another's, so
 * none reaches them. Besides the data, the checksum covers what its header leaves out: the driver's version and the pointer size.
 *
 * <p>A cache only saves time, so a failure to read or write it is logged and nothing more.
 */
final class PipelineCacheFile {
    /** A driver never drops an entry, so a cache that has outgrown this starts afresh. */
    static final int MAX_BYTES = 64 << 20;

    private static final int HEADER_BYTES = 4 * Integer.BYTES + VK_UUID_SIZE;

    final Path path;

    /** What Vulkan says that this device's data starts with. */
    private final byte[] header;

    private final int driverVersion;

    PipelineCacheFile(Path folder, VkPhysicalDeviceProperties device) {
        path = folder.resolve("pipelines-%x-%x.bin".formatted(device.vendorID(), device.deviceID()));
        driverVersion = device.driverVersion();
        header = ByteBuffer.allocate(HEADER_BYTES)
                .order(LITTLE_ENDIAN)
                .putInt(HEADER_BYTES)
                .putInt(VK_PIPELINE_CACHE_HEADER_VERSION_ONE)
                .putInt(device.vendorID())
                .putInt(device.deviceID())
                .array();
        try {
            device.pipelineCacheUUID().get(header, HEADER_BYTES - VK_UUID_SIZE, VK_UUID_SIZE);
        } finally {
            // The UUID's buffer does not keep the struct's memory alive.
            Reference.reachabilityFence(device);
        }
    }

    /** Returns the driver's data, or no bytes if there is none that it can trust. */
    byte[] read() {
        try (InputStream in = Files.newInputStream(path)) {
            byte[] checksum = in.readNBytes(Integer.BYTES);
            byte[] data = in.readNBytes(MAX_BYTES);
            if (data.length >= HEADER_BYTES
                    && Arrays.equals(data, 0, HEADER_BYTES, header, 0, HEADER_BYTES)
                    && Arrays.equals(checksum, checksumOf(data))) {
                return data;
            }
            log("is damaged or another driver's", null);
        } catch (IOException e) {
            log("cannot be read", e);
        }
        return new byte[0];
    }

    /** Replaces the file in one step, so that another process reads the old one or the new. */
    void write(byte[] data) {
        try {
            if (data.length > MAX_BYTES) {
                Files.deleteIfExists(path);
                return;
            }
            Path folder = Files.createDirectories(path.toAbsolutePath().getParent());
            Path unfinished = Files.createTempFile(folder, "pipelines", ".tmp");
            try {
                Files.write(unfinished, checksumOf(data));
                Files.write(unfinished, data, APPEND);
                Files.move(unfinished, path, ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(unfinished);
            }
        } catch (IOException e) {
            log("cannot be written", e);
        }
    }

    private byte[] checksumOf(byte[] data) {
        CRC32C sum = new CRC32C();
        sum.update(ByteBuffer.allocate(3 * Integer.BYTES)
                .putInt(driverVersion)
                .putInt(Pointer.POINTER_SIZE)
                .putInt(data.length)
                .flip());
        sum.update(data);
        return ByteBuffer.allocate(Integer.BYTES).putInt((int) sum.getValue()).array();
    }

    private void log(String problem, @Nullable IOException cause) {
        System.getLogger("dev.gesso").log(Level.DEBUG, "The pipeline cache " + path + " " + problem, cause);
    }
}
