/** What a record is, whatever its format: a header, a tree, and the game that they mean. */
@NullMarked
package io.github.caro4j.format.internal.tree;

import org.jspecify.annotations.NullMarked;
