package dev.gesso.vulkan;

import static org.lwjgl.system.APIUtil.apiCreateCIF;
import static org.lwjgl.system.APIUtil.apiStdcall;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.libffi.LibFFI.ffi_type_pointer;
import static org.lwjgl.system.libffi.LibFFI.ffi_type_uint32;
import static org.lwjgl.system.libffi.LibFFI.ffi_type_void;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_UNDEFINED;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.Callback;
import org.lwjgl.system.CallbackI;
import org.lwjgl.system.JNI;
import org.lwjgl.vulkan.VKCapabilitiesDevice;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkImageMemoryBarrier;

/** Stands between LWJGL and a device's {@code vkCmdPipelineBarrier}, and notes the layout that each image leaves. */
final class BarrierLog implements AutoCloseable {
    @FunctionalInterface
    interface PipelineBarrier extends CallbackI {
        Callback.Descriptor DESCRIPTOR = new Callback.Descriptor(
                PipelineBarrier.class,
                MethodHandles.lookup(),
                apiCreateCIF(
                        apiStdcall(),
                        ffi_type_void,
                        ffi_type_pointer,
                        ffi_type_uint32,
                        ffi_type_uint32,
                        ffi_type_uint32,
                        ffi_type_uint32,
                        ffi_type_pointer,
                        ffi_type_uint32,
                        ffi_type_pointer,
                        ffi_type_uint32,
                        ffi_type_pointer));

        void invoke(
                long commands,
                int from,
                int to,
                int flags,
                int memoryCount,
                long memory,
                int bufferCount,
                long buffers,
                int imageCount,
                long images);

        @Override
        default Callback.Descriptor getDescriptor() {
            return DESCRIPTOR;
        }

        @Override
        default void callback(long result, long args) {
            invoke(
                    pointer(args, 0),
                    word(args, 1),
                    word(args, 2),
                    word(args, 3),
                    word(args, 4),
                    pointer(args, 5),
                    word(args, 6),
                    pointer(args, 7),
                    word(args, 8),
                    pointer(args, 9));
        }

        private static long pointer(long args, long index) {
            return memGetAddress(memGetAddress(args + index * POINTER_SIZE));
        }

        private static int word(long args, long index) {
            return memGetInt(memGetAddress(args + index * POINTER_SIZE));
        }
    }

    private record Departure(long image, int layout) {}

    private final List<Departure> departures = new ArrayList<>();
    private final VKCapabilitiesDevice functions;
    private final long real;
    private final long spy;

    /** Whether barriers reach the device. */
    boolean forwards = true;

    BarrierLog(VkDevice device) {
        functions = device.getCapabilities();
        real = functions.vkCmdPipelineBarrier;
        PipelineBarrier listener =
                (commands, from, to, flags, memoryCount, memory, bufferCount, buffers, count, images) -> {
                    if (count > 0) {
                        VkImageMemoryBarrier.create(images, count)
                                .forEach(
                                        barrier -> departures.add(new Departure(barrier.image(), barrier.oldLayout())));
                    }
                    if (forwards) {
                        JNI.callPPPPV(
                                commands,
                                from,
                                to,
                                flags,
                                memoryCount,
                                memory,
                                bufferCount,
                                buffers,
                                count,
                                images,
                                real);
                    }
                };
        spy = listener.address();
        install(spy);
    }

    List<Long> imagesLeavingUndefined() {
        return leaving(VK_IMAGE_LAYOUT_UNDEFINED);
    }

    /** Returns the images that were written after they had been made ready for sampling. */
    List<Long> imagesWrittenAgain() {
        return leaving(VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL).stream()
                .distinct()
                .toList();
    }

    @Override
    public void close() {
        install(real);
        Callback.free(spy);
    }

    private List<Long> leaving(int layout) {
        return departures.stream()
                .filter(departure -> departure.layout() == layout)
                .map(Departure::image)
                .toList();
    }

    private void install(long function) {
        try {
            Field field = VKCapabilitiesDevice.class.getField("vkCmdPipelineBarrier");
            field.setAccessible(true);
            field.setLong(functions, function);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("LWJGL keeps its function pointers elsewhere", e);
        }
    }
}
