// The worker in which the engine thinks. The first message brings the library's files, and each later one a task.
/** @import { Library } from "./classes.wasm-runtime.js" */

/** @type {Promise<Library> | undefined} */
let loading;

/** @param {{runtime: string, wasm: ArrayBuffer, language: string}} files */
async function loadLibrary({ runtime, wasm, language }) {
  const { exports } = await (await import(runtime)).load(wasm);
  exports.setLanguage(language);
  return exports;
}

/** @type {(library: Library, request: {task: string, game: string, strength: number}) => unknown} */
function answer(library, { task, game, strength }) {
  if (task === "review") {
    return library.review(game, (judgement) => postMessage({ judgement }));
  }
  return task === "hint" ? library.hint(game) : library.choose(game, strength);
}

self.onmessage = ({ data }) => {
  if (loading) {
    // The page would not hear of a rejected promise, so the error is reported.
    loading.then((library) => postMessage({ answer: answer(library, data) })).catch((error) => reportError(error));
  } else {
    loading = loadLibrary(data);
  }
};
