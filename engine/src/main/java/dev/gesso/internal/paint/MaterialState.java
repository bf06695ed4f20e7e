package dev.gesso.internal.paint;

import dev.gesso.material.BlendMode;
import dev.gesso.material.MaterialShader;
import java.util.List;

/** The part of a material that a batch binds, with its extra textures as image ids. It is immutable, so packets can refer to it. */
public record MaterialState(BlendMode blendMode, List<MaterialShader> shaders, List<Integer> images) {}
