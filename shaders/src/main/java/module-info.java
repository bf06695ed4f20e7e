/** Gesso's shaders as SPIR-V, and the compiler for materials. Only the compiler needs {@code org.lwjgl.shaderc}. */
module dev.gesso.shaders {
    requires static transitive org.jspecify;
    requires org.lwjgl;
    requires static org.lwjgl.shaderc;

    exports dev.gesso.shaders;
}
