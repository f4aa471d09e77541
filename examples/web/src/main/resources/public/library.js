import { load } from "./classes.wasm-runtime.js";
import { language } from "./text.js";

/**
 * The functions of the Java class `Library`. They may be called once `loadLibrary` has finished.
 * @type {import("./classes.wasm-runtime.js").Library}
 */
export let library;

/** Loads the library, and returns its WebAssembly so that a worker can load it too. */
export async function loadLibrary() {
  const wasm = await (await fetchFile("classes.wasm")).arrayBuffer();
  library = (await load(wasm)).exports;
  library.setLanguage(language);
  return wasm;
}

/** @param {string} name one of the page's own files */
export async function fetchFile(name) {
  const reply = await fetch(name);
  if (!reply.ok) {
    throw new Error(`${name} could not be loaded: status ${reply.status}`);
  }
  return reply;
}
