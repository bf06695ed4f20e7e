package dev.gesso.glfw;

import static java.lang.invoke.MethodType.methodType;
import static org.lwjgl.system.JNI.invokePPP;
import static org.lwjgl.system.JNI.invokePV;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.lang.invoke.LambdaMetafactory;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.CallbackI;

/**
 * GLFW's input method functions. LWJGL 3.3.3 lacks them, as does a system's own GLFW 3.4, so they are found by name.
 * Call them only if {@link #AVAILABLE}.
 */
final class Preedit {
    private static final long SET_CALLBACK = find("glfwSetPreeditCallback");
    private static final long SET_CURSOR_RECTANGLE = find("glfwSetPreeditCursorRectangle");
    private static final long RESET_TEXT = find("glfwResetPreeditText");

    private static final @Nullable Class<?> CALLBACK_TYPE = findCallbackType();

    static final boolean AVAILABLE =
            CALLBACK_TYPE != null && SET_CALLBACK != NULL && SET_CURSOR_RECTANGLE != NULL && RESET_TEXT != NULL;

    /** Has the arguments of LWJGL's {@code GLFWPreeditCallbackI}. */
    interface Listener {
        void invoke(long window, int count, long codePoints, int blocks, long blockSizes, int focusedBlock, int caret);
    }

    private Preedit() {}

    /** Returns {@code listener::invoke} as a {@code GLFWPreeditCallbackI}, a type that this code cannot name. */
    @SuppressWarnings("UnnecessaryMethodReference")
    static CallbackI callback(Listener listener) {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        // A shrinker would remove a method that only reflection finds, and would not rename a class in a handle's call.
        Object receiver = (Listener) listener::invoke;
        try {
            MethodHandle invoke = lookup.unreflect(Listener.class.getMethods()[0]);
            MethodType signature = invoke.type().dropParameterTypes(0, 1);
            return (CallbackI) LambdaMetafactory.metafactory(
                            lookup, "invoke", methodType(CALLBACK_TYPE, Listener.class), signature, invoke, signature)
                    .getTarget()
                    .invoke(receiver);
        } catch (Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalStateException("Cannot implement " + CALLBACK_TYPE, e);
        }
    }

    /** Sets a window's preedit callback, and returns the one that it had. */
    static long swapCallback(long window, long callback) {
        return invokePPP(window, callback, SET_CALLBACK);
    }

    static void setCursorRectangle(long window, int left, int top, int width, int height) {
        invokePV(window, left, top, width, height, SET_CURSOR_RECTANGLE);
    }

    static void resetText(long window) {
        invokePV(window, RESET_TEXT);
    }

    private static @Nullable Class<?> findCallbackType() {
        return Class.forName(GLFW.class.getModule(), GLFW.class.getName() + "PreeditCallbackI");
    }

    private static long find(String function) {
        return GLFW.getLibrary().getFunctionAddress(function);
    }
}
