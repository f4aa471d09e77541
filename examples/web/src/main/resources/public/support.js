// Tells a visitor whose browser is too old. This is a classic script in old syntax, so that such a browser can run it.
(function () {
  // This module has a struct type and a try_table instruction. Garbage collection and exceptions with try_table are the
  // two newest parts of WebAssembly that TeaVM's output needs.
  var probe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 2, 96, 0, 0, 95, 0, 3, 2, 1, 0, 10, 8, 1, 6, 0, 31, 64, 0, 11, 11];
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array(probe))) {
    /** @type {HTMLElement} */ (document.getElementById("loading")).hidden = true;
    /** @type {HTMLElement} */ (document.getElementById("unsupported")).hidden = false;
  }
})();
