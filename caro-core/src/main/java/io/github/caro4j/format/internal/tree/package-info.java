/** The header and the tree of a record, and the game that they describe. Nothing here depends on a file format. */
@NullMarked
package io.github.caro4j.format.internal.tree;

import org.jspecify.annotations.NullMarked;
