/** RenjuNet's database. */
@NullMarked
package io.github.caro4j.format.internal.renjunet;

import org.jspecify.annotations.NullMarked;
