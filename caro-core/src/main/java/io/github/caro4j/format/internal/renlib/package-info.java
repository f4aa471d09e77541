/** RenLib's libraries of variations. */
@NullMarked
package io.github.caro4j.format.internal.renlib;

import org.jspecify.annotations.NullMarked;
