/** Text utilities that several packages share. They use no other part of the library, and are not exported. */
@NullMarked
package io.github.caro4j.internal.text;

import org.jspecify.annotations.NullMarked;
