package dev.gesso.font.internal;

/** Lets other packages reach the {@link Face} of a font through {@link Face#of}, with no public member on the font. */
public abstract class FaceOwner {
    final Face face;

    protected FaceOwner(Face face) {
        this.face = face;
    }
}
