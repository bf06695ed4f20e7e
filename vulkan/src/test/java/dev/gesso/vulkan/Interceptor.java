package dev.gesso.vulkan;

import static org.lwjgl.system.APIUtil.apiCreateCIF;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memPutAddress;
import static org.lwjgl.system.libffi.LibFFI.ffi_type_pointer;
import static org.lwjgl.system.libffi.LibFFI.nffi_call;

import dev.gesso.vulkan.internal.Cleanup;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.Callback;
import org.lwjgl.system.CallbackI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.libffi.FFICIF;
import org.lwjgl.system.libffi.FFIType;
import org.lwjgl.vulkan.VkDevice;

/**
 * Stands between LWJGL and a device's functions, and so between those and any VMA allocator that is made afterwards. Close
 * it after whatever may still call them.
 */
final class Interceptor implements AutoCloseable {
    private static final int WORDS = 10;

    /** Takes a call's place, and returns its {@code VkResult} if it has one. */
    interface Handler {
        int handle(Call call);
    }

    /** A call's arguments, each in a word. The upper half of a 32-bit argument is undefined. */
    static final class Call {
        final long[] args;
        private final long function;

        private Call(long function, long... args) {
            this.function = function;
            this.args = args;
        }

        /** Makes the call that was intercepted. */
        int proceed() {
            try (MemoryStack stack = stackPush()) {
                PointerBuffer values = stack.pointers(args);
                PointerBuffer pointers = stack.mallocPointer(WORDS);
                for (int i = 0; i < WORDS; i++) {
                    pointers.put(i, values.address(i));
                }
                PointerBuffer result = stack.mallocPointer(1);
                nffi_call(AnyFunction.CIF.address(), function, result.address(), pointers.address());
                return (int) result.get(0);
            }
        }
    }

    /** On a 64-bit machine, any function that takes no floats can be called and forwarded as one of ten words. */
    @FunctionalInterface
    interface AnyFunction extends CallbackI {
        FFICIF CIF = apiCreateCIF(
                ffi_type_pointer, Collections.nCopies(WORDS, ffi_type_pointer).toArray(FFIType[]::new));
        Callback.Descriptor DESCRIPTOR = new Callback.Descriptor(AnyFunction.class, MethodHandles.lookup(), CIF);

        long invoke(long a, long b, long c, long d, long e, long f, long g, long h, long i, long j);

        @Override
        default Callback.Descriptor getDescriptor() {
            return DESCRIPTOR;
        }

        @Override
        default void callback(long result, long args) {
            long[] w = new long[WORDS];
            Arrays.setAll(w, i -> memGetAddress(memGetAddress(args + (long) i * POINTER_SIZE)));
            memPutAddress(result, invoke(w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8], w[9]));
        }
    }

    private final Cleanup cleanup = new Cleanup();
    private final List<Throwable> failures = new ArrayList<>();

    /** Puts a handler in a function's place, in front of any that is there, unless the device lacks the function. */
    void replace(VkDevice device, String name, Handler handler) {
        Object functions = name.contains("PhysicalDevice")
                ? device.getPhysicalDevice().getInstance().getCapabilities()
                : name.contains("DebugUtils") ? device.getCapabilitiesInstance() : device.getCapabilities();
        long real = swap(functions, name, 0);
        if (real == 0) {
            return;
        }
        AnyFunction stand = (a, b, c, d, e, f, g, h, i, j) -> {
            try {
                return handler.handle(new Call(real, a, b, c, d, e, f, g, h, i, j));
            } catch (RuntimeException | AssertionError failure) {
                failures.add(failure);
                return 0;
            }
        };
        long address = stand.address();
        swap(functions, name, address);
        cleanup.defer(() -> {
            swap(functions, name, real);
            Callback.free(address);
        });
    }

    /** Shows each call's arguments to a listener, once it has returned. What the listener throws comes out of close. */
    void observe(VkDevice device, String name, Consumer<long[]> listener) {
        replace(device, name, call -> {
            int result = call.proceed();
            listener.accept(call.args);
            return result;
        });
    }

    @Override
    public void close() {
        cleanup.close();
        if (!failures.isEmpty()) {
            throw new AssertionError(failures.size() + " intercepted calls failed", failures.get(0));
        }
    }

    private static long swap(Object functions, String name, long address) {
        try {
            Field field = functions.getClass().getField(name);
            field.setAccessible(true);
            long old = field.getLong(functions);
            field.setLong(functions, address);
            return old;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("LWJGL keeps its function pointers elsewhere", e);
        }
    }
}
