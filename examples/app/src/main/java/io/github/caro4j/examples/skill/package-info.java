/** The desktop game and the command line use this package to name the strength of a built-in engine. */
@NullMarked
package io.github.caro4j.examples.skill;

import org.jspecify.annotations.NullMarked;
