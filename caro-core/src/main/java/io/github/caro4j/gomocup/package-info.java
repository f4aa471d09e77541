/**
 * Both sides of the Gomocup protocol, which Gomoku programs use to play each other in tournaments. A program that plays
 * is called a brain, and the program that runs the game is called the manager.
 *
 * <p>{@link io.github.caro4j.gomocup.Brain} turns your bot into a brain.
 * {@link io.github.caro4j.gomocup.ExternalEngine} lets you play against somebody else's brain. Every method throws a
 * {@link java.lang.NullPointerException} for a null argument.
 */
@NullMarked
package io.github.caro4j.gomocup;

import org.jspecify.annotations.NullMarked;
