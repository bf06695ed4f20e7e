package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.mesh.VertexHelper;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

class ObfuscationTest {
    private static final Set<String> RENAMED = Set.of(
            "onEnable",
            "onRectTransformDimensionsChange",
            "onTransformChildrenChanged",
            "onLayoutDirty",
            "onChildLayoutDirty",
            "updateGeometry",
            "rebuild");

    @Test
    void callbacksRunUnderOtherNames() throws ReflectiveOperationException {
        Supplier<?> game = (Supplier<?>) new Obfuscator()
                .loadClass(Game.class.getName())
                .getConstructor()
                .newInstance();

        assertThat(game.get()).isEqualTo(new Game().get());
        assertThat(new Game().get()).contains("enabled", "resized", "children", "layout", "child's layout", "geometry");
    }

    @Test
    void aClassWithoutOverridesKeepsItsShortcuts() {
        assertThat(ComponentClasses.of(new Graphic() {
                    @Override
                    protected void onPopulateMesh(VertexHelper mesh) {}
                }))
                .isEqualTo(new ComponentClasses.Traits(0, false, false));
    }

    public static final class Game implements Supplier<List<String>> {
        @Override
        public List<String> get() {
            List<String> heard = new ArrayList<>();
            Ui ui = new Ui();
            Node node = ui.createCanvas().node().createChild("node");
            Graphic graphic = node.add(new Graphic() {
                @Override
                protected void onEnable() {
                    heard.add("enabled");
                }

                @Override
                protected void onRectTransformDimensionsChange() {
                    heard.add("resized");
                }

                @Override
                protected void onTransformChildrenChanged() {
                    heard.add("children");
                }

                @Override
                protected void onLayoutDirty() {
                    heard.add("layout");
                }

                @Override
                protected void onChildLayoutDirty(Node child) {
                    heard.add("child's layout");
                }

                @Override
                protected void updateGeometry() {
                    heard.add("geometry");
                }
            });
            ui.update(0);
            heard.clear();
            graphic.setEnabled(false);
            graphic.setEnabled(true);
            node.setSize(1, 2).createChild("child").setSize(3, 4);
            graphic.setLayoutDirty();
            ui.update(0);
            return heard;
        }
    }

    /** Loads the engine and the game again, with the callbacks renamed throughout. */
    private static final class Obfuscator extends ClassLoader {
        private final Remapper names = new Remapper(Opcodes.ASM9) {
            @Override
            public String mapMethodName(String owner, String name, String descriptor) {
                return RENAMED.contains(name) ? "m" + Integer.toHexString(name.hashCode()) : name;
            }
        };

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!name.startsWith("dev.gesso.")) {
                return ObfuscationTest.class.getClassLoader().loadClass(name);
            }
            Class<?> known = findLoadedClass(name);
            return known == null ? renamed(name) : known;
        }

        private Class<?> renamed(String name) throws ClassNotFoundException {
            try (InputStream original =
                    ObfuscationTest.class.getResourceAsStream("/" + name.replace('.', '/') + ".class")) {
                ClassWriter writer = new ClassWriter(0);
                new ClassReader(original).accept(new ClassRemapper(writer, names), 0);
                byte[] code = writer.toByteArray();
                return defineClass(name, code, 0, code.length);
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
    }
}
