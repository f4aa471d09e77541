import { load } from "./classes.wasm-runtime.js";

/** The Java classes of the package `page`, and all of caro4j that they use. */
export const library = (await load(new URL("classes.wasm", import.meta.url).href)).exports;
