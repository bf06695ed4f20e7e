/** Where loaders get their bytes. */
@NullMarked
package dev.gesso.asset;

import org.jspecify.annotations.NullMarked;
