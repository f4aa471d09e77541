// Starts the page. No module has a top-level await, because WebKit can run the importers of such a module too early.
import { $ } from "./controls.js";
import { loadEngine } from "./engine.js";
import { enterRoom } from "./friend.js";
import { loadLibrary } from "./library.js";
import { prepareSetup } from "./setup.js";
import { playSolo } from "./solo.js";
import { write } from "./storage.js";
import { language, text } from "./text.js";

async function start() {
  await loadEngine(await loadLibrary());
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = text(element.getAttribute("data-text") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("title", text(element.getAttribute("data-label") ?? ""));
    element.ariaLabel = element.getAttribute("title");
  }
  $("#language").onclick = () => {
    write("caro.language", language === "vi" ? "en" : "vi");
    location.reload();
  };
  prepareSetup();
  const room = new URLSearchParams(location.search).get("room");
  if (room) {
    enterRoom(room);
  } else {
    playSolo();
  }
  for (const part of ["main", "#new", "#info", "#language"]) {
    $(part).hidden = false;
  }
}

if ($("#unsupported").hidden) {
  start()
    .catch((error) => {
      $("#failed").hidden = false;
      throw error;
    })
    .finally(() => ($("#loading").hidden = true));
}
