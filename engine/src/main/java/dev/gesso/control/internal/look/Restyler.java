package dev.gesso.control.internal.look;

import dev.gesso.control.internal.part.Chain;
import dev.gesso.event.Subscription;
import dev.gesso.guard.internal.Guards;
import dev.gesso.guard.internal.ThreadGuard;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Holds a UI's theme, and the bindings that style nodes from it. A new theme runs them in the order that they were made.
 *
 * @param <T> the theme, which is only compared and passed on
 */
public class Restyler<T> {
    private final Guards guards;
    private final Chain<Binding> bindings = new Chain<>();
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
            try (var held = hold()) {
                theme = newTheme;
                // A copy, since a binding may make and end others.
                List<Binding> due = new ArrayList<>();
                bindings.forEach(due::add);
                due.forEach(Binding::restyle);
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
        try (var held = hold()) {
            Look look = Look.of(node);
            Binding binding = new Binding(look, input, style);
            style.accept(theme, look);
            if (!look.isDestroyed()) {
                bindings.add(binding.inUi);
                look.bindings.add(binding.onNode);
            }
            return binding;
        }
    }

    /** Holds the UI's thread guard; see {@link ThreadGuard#hold}. */
    public final @Nullable ThreadGuard hold() {
        return guards.threads().hold();
    }

    private final class Binding implements Subscription {
        final Chain.Link<Binding> inUi = new Chain.Link<>(this);
        final Chain.Link<Subscription> onNode = new Chain.Link<>(this);
        private final Look look;
        private final Function<T, ?> input;
        private final BiConsumer<T, Look> style;
        private Object lastInput;

        Binding(Look look, Function<T, ?> input, BiConsumer<T, Look> style) {
            this.look = look;
            this.input = input;
            this.style = style;
            lastInput = input.apply(theme);
        }

        void restyle() {
            try {
                if (bindings.contains(inUi) && !input.apply(theme).equals(lastInput)) {
                    lastInput = input.apply(theme);
                    guards.loops().call(style, look, (action, subject) -> action.accept(theme, subject));
                }
            } catch (Throwable failure) {
                look.ui().reportProblem(look, "failed to take the theme", failure);
            }
        }

        @Override
        public void cancel() {
            try (var held = hold()) {
                bindings.remove(inUi);
                look.bindings.remove(onNode);
            }
        }
    }
}
