/** Smart Game Format, FF[4], which holds everything that a record can. */
@NullMarked
package io.github.caro4j.format.internal.sgf;

import org.jspecify.annotations.NullMarked;
