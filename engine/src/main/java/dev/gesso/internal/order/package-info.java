/** The order in which elements are drawn. */
@NullMarked
package dev.gesso.internal.order;

import org.jspecify.annotations.NullMarked;
