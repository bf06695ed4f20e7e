/** How a graphic's pixels get their colour, and how they combine with what lies behind them. */
@NullMarked
package dev.gesso.material;

import org.jspecify.annotations.NullMarked;
