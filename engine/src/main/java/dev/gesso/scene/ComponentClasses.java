package dev.gesso.scene;

import java.util.Arrays;
import java.util.stream.Stream;

/** Finds, once for each class of component, what it implements and overrides, so that hot paths can skip the rest. */
final class ComponentClasses {
    private static final ClassValue<Integer> FLAGS = new ClassValue<>() {
        @Override
        protected Integer computeValue(Class<?> type) {
            boolean rebuilds = Graphic.class.isAssignableFrom(type)
                    && (overrides(type, Graphic.class, "updateGeometry") || overrides(type, Graphic.class, "rebuild"));
            boolean layout = Stream.of("onTransformChildrenChanged", "onLayoutDirty", "onChildLayoutDirty")
                    .anyMatch(callback -> overrides(type, UIBehaviour.class, callback));
            return (MeshModifier.class.isAssignableFrom(type) ? UIBehaviour.MODIFIES_MESH : 0)
                    | (MaterialModifier.class.isAssignableFrom(type) ? UIBehaviour.MODIFIES_MATERIAL : 0)
                    | (overrides(type, UIBehaviour.class, "onRectTransformDimensionsChange")
                            ? UIBehaviour.HEARS_RESIZE
                            : 0)
                    | (layout ? UIBehaviour.HEARS_LAYOUT : 0)
                    | (rebuilds ? Graphic.OVERRIDES_REBUILD : 0);
        }
    };

    private ComponentClasses() {}

    static int flagsOf(UIBehaviour component) {
        return FLAGS.get(component.getClass());
    }

    /** An overload counts too, which costs only a shortcut. So does a class that cannot be inspected. */
    private static boolean overrides(Class<?> type, Class<?> base, String method) {
        try {
            for (Class<?> at = type; at != base; at = at.getSuperclass()) {
                if (Arrays.stream(at.getDeclaredMethods())
                        .anyMatch(declared -> declared.getName().equals(method))) {
                    return true;
                }
            }
            return false;
        } catch (LinkageError signatureNamesAMissingClass) {
            return true;
        }
    }
}
