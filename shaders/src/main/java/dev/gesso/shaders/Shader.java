package dev.gesso.shaders;

/** The shaders that draw a UI. The build compiles them, so reading their SPIR-V loads no compiler. */
public enum Shader {
    /** Pulls each vertex from the draw buffer, and takes it to the screen. */
    VERTEX("ui.vert", Stage.VERTEX),
    /** Draws whatever has no shader of its own: images, boxes and text. */
    FRAGMENT("ui.frag", Stage.FRAGMENT),

    /** Also passes on what the fragment shader of a {@link MaterialSource} reads. */
    MATERIAL_VERTEX("material.vert", Stage.VERTEX),

    /** Writes many small changes into the draw buffer. */
    SCATTER("scatter.comp", Stage.COMPUTE);

    private final String fileName;
    private final Stage stage;

    Shader(String fileName, Stage stage) {
        this.fileName = fileName;
        this.stage = stage;
    }

    /** Returns the SPIR-V module, for Vulkan 1.0. Its entry point is {@code main}. */
    public byte[] spirv() {
        return Bundle.bytes(spirvName());
    }

    String spirvName() {
        return fileName + ".spv";
    }

    byte[] compile() {
        try (ShaderCompiler compiler = new ShaderCompiler()) {
            return compiler.compile(fileName, Bundle.text(fileName), stage);
        }
    }
}
