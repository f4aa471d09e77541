// Runs searches in a worker, so that the page never freezes.
/** @import { Judgement } from "./classes.wasm-runtime.js" */
import { notify } from "./controls.js";
import { fetchFile } from "./library.js";
import { language, text } from "./text.js";

/** @type {{script: string, runtime: string, wasm: ArrayBuffer}} */
let files;
/** @type {Worker | undefined} */
let worker;
let busy = false;

/** Keeps the worker's files in memory, so that a new worker can start after the network has gone. */
export async function loadEngine(/** @type {ArrayBuffer} */ wasm) {
  const [script, runtime] = await Promise.all(["worker.js", "classes.wasm-runtime.js"].map(async (name) =>
    URL.createObjectURL(new Blob([await (await fetchFile(name)).text()], { type: "text/javascript" }))));
  files = { script, runtime, wasm };
}

/** A search in WebAssembly cannot be interrupted, so this ends its worker. */
export function cancelSearch() {
  if (busy && worker) {
    worker.onmessage = null;
    worker.terminate();
    worker = undefined;
  }
  busy = false;
}

/**
 * Starts a search, and cancels any earlier one.
 * @template T
 * @param {{task: "choose" | "hint" | "review", game: string, strength?: number}} request
 * @param {(answer: T) => void} done
 * @param {(judgement: Judgement) => void} [progress]
 */
export function search(request, done, progress) {
  cancelSearch();
  busy = true;
  if (!worker) {
    worker = new Worker(files.script, { type: "module" });
    worker.onerror = () => notify(text("engineFailed"));
    worker.postMessage({ ...files, language });
  }
  worker.onmessage = ({ data }) => {
    busy = "judgement" in data;
    return busy ? progress?.(data.judgement) : done(data.answer);
  };
  worker.postMessage(request);
}
