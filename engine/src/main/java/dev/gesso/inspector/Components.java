package dev.gesso.inspector;

import dev.gesso.control.ScrollView;
import dev.gesso.control.Selectable;
import dev.gesso.layout.LayoutGroup;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import java.lang.reflect.Modifier;
import java.util.List;

/** Puts a node's components into words. */
final class Components {
    /** The components that a node is named after. The first that it has wins. */
    private static final List<Class<?>> MAIN_KINDS =
            List.of(Selectable.class, ScrollView.class, Canvas.class, Graphic.class, LayoutGroup.class);

    private static final ClassValue<String> KINDS = new ClassValue<>() {
        @Override
        protected String computeValue(Class<?> type) {
            // A private subclass of Text shows as "Text". One of an abstract class keeps its own name.
            Class<?> known = type;
            while (known.getEnclosingClass() != null && !Modifier.isPublic(known.getModifiers())) {
                known = known.getSuperclass();
            }
            String name = nameOf(Modifier.isAbstract(known.getModifiers()) ? type : known);
            return name.replace("LayoutGroup", " layout");
        }
    };

    private Components() {}

    /** Returns one word for what a node is, or none. */
    static String kindOf(Node node) {
        for (int i = 0; i < MAIN_KINDS.size(); i++) {
            Object component = node.component(MAIN_KINDS.get(i));
            if (component != null) {
                return KINDS.get(component.getClass());
            }
        }
        return "";
    }

    /** Replaces some text by the names of all of a node's components. */
    static StringBuilder list(Node node, StringBuilder dest) {
        dest.setLength(0);
        for (UIBehaviour component = node.firstComponent(); component != null; component = component.nextComponent()) {
            dest.append(dest.isEmpty() ? "" : ", ").append(nameOf(component.getClass()));
            dest.append(component.isEnabled() ? "" : " (off)");
        }
        return dest.isEmpty() ? dest.append("No components") : dest;
    }

    static String nameOf(Class<?> type) {
        return (type.getSimpleName().isEmpty() ? type.getSuperclass() : type).getSimpleName();
    }
}
