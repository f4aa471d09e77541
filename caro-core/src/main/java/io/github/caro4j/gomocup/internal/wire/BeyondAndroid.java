package io.github.caro4j.gomocup.internal.wire;

/** Exempts a method from the check of Android's API. It must catch the {@link LinkageError} that it gets there. */
public @interface BeyondAndroid {}
