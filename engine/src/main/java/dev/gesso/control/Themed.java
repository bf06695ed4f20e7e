package dev.gesso.control;

import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.scene.Ui;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Restyles its node when the UI's theme changes. */
final class Themed extends UIBehaviour {
    private final Consumer<Theme> style;

    private Themed(Consumer<Theme> style) {
        this.style = style;
    }

    static Theme current(Ui ui) {
        return Registry.of(ui).theme;
    }

    static void bind(Node node, Consumer<Theme> style) {
        Registry registry = Registry.of(node.ui());
        style.accept(registry.theme);
        registry.bound.add(node.add(new Themed(style)));
    }

    static void change(Ui ui, Theme theme) {
        Registry registry = Registry.of(ui);
        if (theme.equals(registry.theme)) {
            return;
        }
        registry.theme = theme;
        for (Themed themed : List.copyOf(registry.bound)) {
            try {
                if (!themed.isDestroyed()) {
                    themed.style.accept(registry.theme);
                }
            } catch (RuntimeException failure) {
                ui.reportProblem(themed, "failed to take the theme", failure);
            }
        }
    }

    @Override
    protected void onDestroy() {
        Registry.of(ui()).bound.remove(this);
    }

    private static final class Registry {
        final Set<Themed> bound = new LinkedHashSet<>();
        Theme theme = Theme.DARK;

        static Registry of(Ui ui) {
            return ui.service(Registry.class, owner -> new Registry());
        }
    }
}
