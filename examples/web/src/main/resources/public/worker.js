// The engine thinks here, so that the page never freezes. The handler is set before the library has loaded,
// since a message that finds none is lost.
const loading = import("./library.js");

self.onmessage = async (/** @type {MessageEvent<{task: string, game: string, strength: number}>} */ { data }) => {
  try {
    const { library } = await loading;
    if (data.task === "review") {
      postMessage({ answer: Array.from(library.review(data.game, (...judgement) => postMessage({ judgement }))) });
    } else {
      postMessage({ answer: data.task === "hint" ? library.hint(data.game) : library.choose(data.game, data.strength) });
    }
  } catch (error) {
    // A rejected promise would not reach the page.
    reportError(error);
  }
};
