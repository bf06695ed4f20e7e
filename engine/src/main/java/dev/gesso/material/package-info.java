/** How a graphic's pixels combine with what lies behind them. */
@NullMarked
package dev.gesso.material;

import org.jspecify.annotations.NullMarked;
