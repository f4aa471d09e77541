/** Short programs that each show one use of the library. */
@NullMarked
package io.github.caro4j.examples;

import org.jspecify.annotations.NullMarked;
