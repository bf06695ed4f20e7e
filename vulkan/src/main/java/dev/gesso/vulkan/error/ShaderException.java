package dev.gesso.vulkan.error;

/** A material whose GLSL does not compile. The message has a line for each error, which starts with its file and line. */
public final class ShaderException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Takes the compiler's messages, and the failure that carried them. */
    public ShaderException(String message, Throwable cause) {
        super(message, cause);
    }
}
