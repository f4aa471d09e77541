/** What the formats share: input, problems, and the words of move lists and results. */
@NullMarked
package io.github.caro4j.format.internal.io;

import org.jspecify.annotations.NullMarked;
