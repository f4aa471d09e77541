/** What the formats share: the tree, a record's contents and the input. Each format is a package below. Not exported. */
@NullMarked
package io.github.caro4j.format.internal;

import org.jspecify.annotations.NullMarked;
