package dev.gesso.scene;

import dev.gesso.guard.internal.Guards;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;

/** The objects that other packages keep once for each UI. */
final class Services {
    private final IdentityHashMap<Class<?>, Object> byClass = new IdentityHashMap<>();
    private final List<AutoCloseable> closeables = new ArrayList<>();
    private final Guards guards;
    private boolean closed;

    Services(Guards guards) {
        this.guards = guards;
    }

    <T> T get(Ui ui, Class<T> type, Function<Ui, ? extends T> factory) {
        Object known = type == Guards.class ? guards : byClass.get(type);
        return type.cast(known != null ? known : create(ui, type, factory));
    }

    private <T> Object create(Ui ui, Class<T> type, Function<Ui, ? extends T> factory) {
        try (var held = guards.threads().hold()) {
            Object service = byClass.get(type);
            if (service == null) {
                if (closed) {
                    throw new IllegalStateException("This Ui has been closed, so it makes no " + type.getSimpleName());
                }
                service = factory.apply(ui);
                byClass.put(type, service);
                if (service instanceof AutoCloseable closeable) {
                    closeables.add(closeable);
                }
            }
            return service;
        }
    }

    /** Closes the latest first, since it may use the others, and all of them even if one fails. */
    void close() {
        closed = true;
        IllegalStateException failure = null;
        while (!closeables.isEmpty()) {
            AutoCloseable service = closeables.remove(closeables.size() - 1);
            try {
                service.close();
            } catch (Exception cause) {
                failure = failure == null ? new IllegalStateException(service + " failed to close", cause) : failure;
            }
        }
        byClass.clear();
        if (failure != null) {
            throw failure;
        }
    }
}
