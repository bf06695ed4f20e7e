/** The {@link dev.gesso.text.Text} graphic. Its formats, styles and layout are in {@link dev.gesso.text.layout}. */
@NullMarked
package dev.gesso.text;

import org.jspecify.annotations.NullMarked;
