/** The manager's end of the Gomocup protocol, and the program that it runs. */
@NullMarked
package io.github.caro4j.gomocup.internal.manager;

import org.jspecify.annotations.NullMarked;
