/** The server for games between friends. */
@NullMarked
package io.github.caro4j.examples.web.server;

import org.jspecify.annotations.NullMarked;
