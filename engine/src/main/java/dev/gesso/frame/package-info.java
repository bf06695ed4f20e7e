/** What a renderer receives from a UI: plain off-heap draw data, tied to no graphics API. */
@NullMarked
package dev.gesso.frame;

import org.jspecify.annotations.NullMarked;
