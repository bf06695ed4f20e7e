package dev.gesso.font.internal;

/** Every {@code Font} is one, through a private subclass. See {@link Face#of}. */
public interface FaceOwner {
    Face face();
}
