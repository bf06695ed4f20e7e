/** What the renderer, the hosts and the input all ask of LWJGL. It is not API. */
@NullMarked
package dev.gesso.lwjgl.internal;

import org.jspecify.annotations.NullMarked;
