/** Saving files safely, for both front ends. */
@NullMarked
package io.github.caro4j.examples.files;

import org.jspecify.annotations.NullMarked;
