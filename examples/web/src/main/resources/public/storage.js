// Keeps texts in the browser. Many browsers inside other apps block localStorage. There, the texts are kept in the
// tab's history entry instead, which survives a reload.

/** @type {(key: string) => string | null} */
export function read(key) {
  try {
    return history.state?.[key] ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @type {(key: string, value: string) => void} */
export function write(key, value) {
  try {
    localStorage.setItem(key, value);
    if (history.state?.[key] === undefined) {
      return;
    }
  } catch {
    // Storage is blocked or full, so the history entry takes the value.
  }
  history.replaceState({ ...history.state, [key]: value }, "");
}

/** Returns whether some text will be lost when this tab is closed. */
export function isTemporary() {
  return history.state !== null;
}

/** Opens another address of this page, and takes the history entry's texts along. */
export function goTo(/** @type {string} */ address) {
  history.pushState(history.state, "", address);
  location.reload();
}

// After goTo, the Back button may change the address without loading the page again.
addEventListener("popstate", () => location.reload());
