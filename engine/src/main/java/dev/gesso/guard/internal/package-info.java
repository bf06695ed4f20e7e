/** What keeps a program's second thread, or its callbacks, from breaking a UI. It is not API. */
@NullMarked
package dev.gesso.guard.internal;

import org.jspecify.annotations.NullMarked;
