package io.github.caro4j.gomocup.internal.wire;

/**
 * Marks a method that calls an API which Android lacks, so that the build's check of the API skips it. The method must
 * catch the {@link LinkageError} that it gets on Android.
 */
public @interface BeyondAndroid {}
