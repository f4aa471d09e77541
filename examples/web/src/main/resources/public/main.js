import { $, notify } from "./panel.js";
import { language, text } from "./text.js";

document.documentElement.lang = language;
for (const element of document.querySelectorAll("[data-text]")) {
  element.textContent = text(element.getAttribute("data-text") ?? "");
}
$("#language").onclick = () => {
  localStorage.setItem("caro.language", language === "vi" ? "en" : "vi");
  location.reload();
};

try {
  // These wait for the WebAssembly, which an old browser cannot load.
  const [setup, solo, friend] = await Promise.all([import("./setup.js"), import("./solo.js"), import("./friend.js")]);
  const room = new URLSearchParams(location.search).get("room");
  setup.prepareSetup();
  if (room) {
    friend.enterRoom(room);
  } else {
    solo.playSolo();
  }
} catch (error) {
  notify(text("failed"));
  throw error;
}
