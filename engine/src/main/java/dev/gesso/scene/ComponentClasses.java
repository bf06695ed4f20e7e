package dev.gesso.scene;

import dev.gesso.mesh.VertexHelper;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds, once for each class of component, what it implements and overrides, so that hot paths can skip the rest.
 *
 * <p>No method is named in a string, since an obfuscator renames them. The names are read from the samples below, whose overrides
 * it must rename in the same way. Whatever cannot be told counts as overridden, which costs only a shortcut.
 */
final class ComponentClasses {
    private static final Callbacks LIFE = new Callbacks(UIBehaviour.class, LifeSample.class, 3);
    private static final Callbacks RESIZE = new Callbacks(UIBehaviour.class, ResizeSample.class, 1);
    private static final Callbacks LAYOUT = new Callbacks(UIBehaviour.class, LayoutSample.class, 1);
    private static final Callbacks CHILDREN = new Callbacks(UIBehaviour.class, ChildrenSample.class, 3);
    private static final Callbacks REBUILD = new Callbacks(Graphic.class, RebuildSample.class, 2);
    private static final Callbacks MESH = new Callbacks(Graphic.class, MeshSample.class, 1);

    /**
     * @param flags those of {@link UIBehaviour} that follow from the class
     * @param extendsMesh whether it overrides an override of {@code onPopulateMesh}
     */
    record Traits(int flags, boolean overridesRebuild, boolean extendsMesh) {}

    private static final ClassValue<Traits> TRAITS = new ClassValue<>() {
        @Override
        protected Traits computeValue(Class<?> type) {
            int flags = (MeshModifier.class.isAssignableFrom(type) ? UIBehaviour.MODIFIES_MESH : 0)
                    | (MaterialModifier.class.isAssignableFrom(type) ? UIBehaviour.MODIFIES_MATERIAL : 0)
                    | (LIFE.areOverriddenBy(type) ? UIBehaviour.HEARS_LIFE : 0)
                    | (RESIZE.areOverriddenBy(type) ? UIBehaviour.HEARS_RESIZE : 0)
                    | (LAYOUT.areOverriddenBy(type) ? UIBehaviour.HEARS_LAYOUT : 0)
                    | (CHILDREN.areOverriddenBy(type) ? UIBehaviour.HEARS_CHILDREN : 0);
            return new Traits(flags, REBUILD.areOverriddenBy(type), MESH.countOverriders(type) > 1);
        }
    };

    private ComponentClasses() {}

    static Traits of(UIBehaviour component) {
        return TRAITS.get(component.getClass());
    }

    private abstract static class LifeSample extends UIBehaviour {
        @Override
        protected abstract void onEnable();

        @Override
        protected abstract void onDisable();

        @Override
        protected abstract void onDestroy();
    }

    private abstract static class ResizeSample extends UIBehaviour {
        @Override
        protected abstract void onRectTransformDimensionsChange();
    }

    private abstract static class LayoutSample extends UIBehaviour {
        @Override
        protected abstract void onLayoutDirty();
    }

    private abstract static class ChildrenSample extends UIBehaviour {
        @Override
        protected abstract void onTransformChildrenChanged();

        @Override
        protected abstract void onChildLayoutDirty(Node child);

        @Override
        protected abstract void onChildScaleChanged(Node child);
    }

    private abstract static class RebuildSample extends Graphic {
        @Override
        public abstract void rebuild(CanvasUpdate phase);

        @Override
        protected abstract void updateGeometry();
    }

    private abstract static class MeshSample extends Graphic {
        @Override
        protected abstract void onPopulateMesh(VertexHelper mesh);
    }

    /** Some methods of a base class. */
    private static final class Callbacks {
        private final Class<?> base;
        private final Set<String> signatures;

        /** False if a shrinker has removed methods of the sample, or reflection does not show them. */
        private final boolean known;

        Callbacks(Class<?> base, Class<?> sample, int count) {
            this.base = base;
            signatures = Arrays.stream(sample.getDeclaredMethods())
                    .filter(method -> !method.isSynthetic())
                    .map(Callbacks::signatureOf)
                    .collect(Collectors.toSet());
            known = signatures.size() == count;
        }

        boolean areOverriddenBy(Class<?> type) {
            return countOverriders(type) > 0;
        }

        /** Returns how many classes, from this one up to the base, override any of the methods. */
        int countOverriders(Class<?> type) {
            if (!base.isAssignableFrom(type)) {
                return 0;
            }
            try {
                int count = 0;
                for (Class<?> at = type; known && at != base; at = at.getSuperclass()) {
                    if (Arrays.stream(at.getDeclaredMethods())
                            .map(Callbacks::signatureOf)
                            .anyMatch(signatures::contains)) {
                        count++;
                    }
                }
                return known ? count : Integer.MAX_VALUE;
            } catch (LinkageError signatureNamesAMissingClass) {
                return Integer.MAX_VALUE;
            }
        }

        private static String signatureOf(Method method) {
            return method.getName().concat(Arrays.toString(method.getParameterTypes()));
        }
    }
}
