package dev.gesso.control;

import dev.gesso.guard.internal.Guards;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.scene.Ui;
import dev.gesso.text.layout.TextFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Restyles its node when the UI's theme changes. */
final class Themed extends UIBehaviour {
    private final Look look;
    private final BiConsumer<Theme, Look> style;

    /** The font that a binding of sizes last ran for. Null in any other, which runs for every theme. */
    private @Nullable TextFormat font;

    private Themed(Look look, BiConsumer<Theme, Look> style, @Nullable TextFormat font) {
        this.look = look;
        this.style = style;
        this.font = font;
    }

    static Theme current(Ui ui) {
        return Registry.of(ui).theme;
    }

    /** Runs an action now and for each new theme. Returns the look that it writes through, which a node's bindings share. */
    static Look bind(Node node, BiConsumer<Theme, Look> style) {
        return bind(node, style, null);
    }

    /** Runs an action now and for each new font, which all of a theme's sizes follow from. */
    static void bindSizes(Node node, BiConsumer<Theme, Look> style) {
        bind(node, style, current(node.ui()).font());
    }

    static void change(Ui ui, Theme theme) {
        Registry registry = Registry.of(ui);
        if (theme.equals(registry.theme)) {
            return;
        }
        Guards guards = ui.service(Guards.class, Guards::missing);
        try (var held = guards.threads().hold()) {
            registry.theme = theme;
            for (Themed themed : List.copyOf(registry.bound)) {
                try {
                    if (!themed.isDestroyed()) {
                        guards.loops().call(themed.style, themed, (style, bound) -> bound.restyle(registry.theme));
                    }
                } catch (Throwable failure) {
                    ui.reportProblem(themed, "failed to take the theme", failure);
                }
            }
        }
    }

    @Override
    protected void onDestroy() {
        Registry.of(ui()).bound.remove(this);
    }

    private static Look bind(Node node, BiConsumer<Theme, Look> style, @Nullable TextFormat font) {
        Registry registry = Registry.of(node.ui());
        Themed earlier = node.component(Themed.class);
        Look look = earlier == null ? new Look() : earlier.look;
        style.accept(registry.theme, look);
        registry.bound.add(node.add(new Themed(look, style, font)));
        return look;
    }

    private void restyle(Theme theme) {
        if (!theme.font().equals(font)) {
            font = font == null ? null : theme.font();
            style.accept(theme, look);
        }
    }

    private static final class Registry {
        final Set<Themed> bound = new LinkedHashSet<>();
        Theme theme = Theme.DARK;

        static Registry of(Ui ui) {
            return ui.service(Registry.class, owner -> new Registry());
        }
    }
}
