package dev.gesso.internal.util;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;

/**
 * An action that the JIT cannot inline, since it is called through a method handle. A hot setter puts its general case in one. Otherwise
 * any program that uses that case makes the setter too large to be inlined itself. "Tuning" in docs/architecture.md has the gain.
 *
 * @param <T> what it acts on
 */
public final class OutOfLine<T> {
    /** An action that takes a point or a size. */
    public interface FloatsConsumer<T> {
        void accept(T target, float x, float y);
    }

    private final MethodHandle handle;

    public OutOfLine(Consumer<T> action) {
        handle = MethodHandles.dropArguments(accept(Consumer.class).bindTo(action), 1, long.class);
    }

    public OutOfLine(ObjLongConsumer<T> action) {
        handle = accept(ObjLongConsumer.class, long.class).bindTo(action);
    }

    public OutOfLine(FloatsConsumer<T> action) {
        this((target, pair) ->
                action.accept(target, Float.intBitsToFloat((int) pair), Float.intBitsToFloat(Words.second(pair))));
    }

    public void run(T target, float x, float y) {
        run(target, Words.floats(x, y));
    }

    public void run(T target) {
        run(target, 0);
    }

    public void run(T target, long argument) {
        try {
            handle.invokeExact((Object) target, argument);
        } catch (RuntimeException | Error failure) {
            throw failure;
        } catch (Throwable checked) {
            throw new UndeclaredThrowableException(checked);
        }
    }

    private static MethodHandle accept(Class<?> consumer, Class<?>... moreParameters) {
        try {
            MethodType type = MethodType.methodType(void.class, Object.class, moreParameters);
            return MethodHandles.publicLookup().findVirtual(consumer, "accept", type);
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("The JDK lacks " + consumer, impossible);
        }
    }
}
