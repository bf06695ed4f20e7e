package dev.gesso.control.internal.look;

import dev.gesso.event.Subscription;
import dev.gesso.guard.internal.CallbackList;
import dev.gesso.guard.internal.Guards;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * Holds a UI's theme, and the bindings that style nodes from it. A new theme runs them in the order that they were made.
 *
 * @param <T> the theme, which is only compared and passed on
 */
public class Restyler<T> {
    private final Guards guards;
    private final CallbackList<Runnable> bindings = new CallbackList<>();
    private T theme;

    public Restyler(Ui ui, T theme) {
        guards = ui.service(Guards.class, Guards::missing);
        this.theme = theme;
    }

    public final T theme() {
        return theme;
    }

    public final void setTheme(T newTheme) {
        if (!newTheme.equals(theme)) {
            try (var held = guards.threads().hold()) {
                theme = newTheme;
                bindings.forEach(Runnable::run);
            }
        }
    }

    /**
     * Runs an action now, and again when what it depends on changes, for as long as a node lives. If an action sets another theme,
     * those after it get only that one.
     *
     * @param input picks what the action depends on from a theme, such as its font
     */
    public final Subscription bind(Node node, Function<T, ?> input, BiConsumer<T, Look> style) {
        try (var held = guards.threads().hold()) {
            Look look = Look.of(node);
            Runnable binding = new Runnable() {
                private Object lastInput = input.apply(theme);

                @Override
                public void run() {
                    try {
                        if (!input.apply(theme).equals(lastInput)) {
                            lastInput = input.apply(theme);
                            guards.loops().call(style, look, (action, subject) -> action.accept(theme, subject));
                        }
                    } catch (Throwable failure) {
                        look.ui().reportProblem(look, "failed to take the theme", failure);
                    }
                }
            };
            style.accept(theme, look);
            var inUi = bindings.add(binding);
            var onNode = look.bindings.add(inUi);
            if (look.isDestroyed()) {
                inUi.cancel();
            }
            return () -> {
                inUi.cancel();
                onNode.cancel();
            };
        }
    }
}
