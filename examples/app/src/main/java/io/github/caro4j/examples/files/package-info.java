/** The desktop game and the command line use this package to save files without the risk of losing data. */
@NullMarked
package io.github.caro4j.examples.files;

import org.jspecify.annotations.NullMarked;
