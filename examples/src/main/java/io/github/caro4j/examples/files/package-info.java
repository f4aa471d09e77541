/** File handling that the command line and the desktop game share. */
@NullMarked
package io.github.caro4j.examples.files;

import org.jspecify.annotations.NullMarked;
