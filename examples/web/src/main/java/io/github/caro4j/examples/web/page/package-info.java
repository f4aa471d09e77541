/** The Java that runs in the page, compiled to WebAssembly. */
@NullMarked
package io.github.caro4j.examples.web.page;

import org.jspecify.annotations.NullMarked;
