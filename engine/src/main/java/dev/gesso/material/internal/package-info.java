/** What materials share with the scene. Not API: it may change in any release. */
@NullMarked
package dev.gesso.material.internal;

import org.jspecify.annotations.NullMarked;
