/**
 * Gesso's scene, graphics, text, layout, input and controls. It produces draw data and knows no graphics API. Start at {@link
 * dev.gesso.scene.Ui}.
 */
// ICU4J has a module name but no descriptor, and the renderer is compiled after this.
@SuppressWarnings({"requires-automatic", "module"})
module dev.gesso.engine {
    requires transitive org.joml;
    requires static transitive org.jspecify;
    requires com.ibm.icu;
    requires org.lwjgl;
    requires org.lwjgl.freetype;
    requires org.lwjgl.harfbuzz;
    requires org.lwjgl.stb;

    exports dev.gesso;
    exports dev.gesso.animation;
    exports dev.gesso.asset;
    exports dev.gesso.color;
    exports dev.gesso.control;
    exports dev.gesso.driver;
    exports dev.gesso.effect;
    exports dev.gesso.event;
    exports dev.gesso.font;
    exports dev.gesso.frame;
    exports dev.gesso.graphic;
    exports dev.gesso.inspector;
    exports dev.gesso.layout;
    exports dev.gesso.material;
    exports dev.gesso.mesh;
    exports dev.gesso.scene;
    exports dev.gesso.text;
    exports dev.gesso.text.layout;
    exports dev.gesso.texture;

    // The renderer, the hosts and the GLFW adapter share the engine's workers, checks, thread guards and listeners.
    exports dev.gesso.background.internal to
            dev.gesso.vulkan;
    exports dev.gesso.check.internal to
            dev.gesso.vulkan;
    exports dev.gesso.guard.internal to
            dev.gesso.vulkan;
    exports dev.gesso.rehearsal.internal to
            dev.gesso.vulkan;
}
