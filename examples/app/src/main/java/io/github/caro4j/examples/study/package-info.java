/** What the command line and the desktop game both need. */
@NullMarked
package io.github.caro4j.examples.study;

import org.jspecify.annotations.NullMarked;
