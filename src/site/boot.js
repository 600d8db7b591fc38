// Loads the part of the app that has the page in the link, and says so if something goes wrong.
// Each part is a WebAssembly module of its own, so that a page loads only what it needs.

const root = document.documentElement;
const assets = new URL(".", import.meta.url);
root.dataset.assets = assets.href;

/** @type {Map<string, Promise<unknown>>} */
const parts = new Map();

/**
 * The part for a link. src/ui/parts.rs has the other side of this.
 * @param {string} fragment
 * @returns {string}
 */
function partFor(fragment) {
  const [puzzle, page] = fragment.replace(/^[#/]+|\?.*/g, "").split("/");
  if (puzzle !== "queens" && puzzle !== "magic" && puzzle !== "latin") return "app";
  if (page === "check") return "check";
  if (page === "play" || page === "worksheet") return "play";
  return puzzle === "queens" ? "app" : "squares";
}

/** @param {string} part */
async function load(part) {
  const wasm = fetch(new URL(`${part}_bg.wasm`, assets));
  const [script] = await Promise.all([import(new URL(`${part}.js`, assets).href), wasm]);
  await script.default({ module_or_path: wasm });
}

/** @param {string} message */
function report(message) {
  const alert = document.querySelector(".trouble") ?? document.createElement("p");
  const reload = Object.assign(document.createElement("button"), { textContent: "Reload" });
  reload.addEventListener("click", () => location.reload());
  Object.assign(alert, { className: "alert trouble", role: "alert" }).replaceChildren(`${message} `, reload);
  document.body.prepend(alert);
}

/** @param {unknown} error */
function reportCrash(error) {
  if (error instanceof WebAssembly.RuntimeError) {
    report(
      "Sorry: Quadrille has run into a fault of its own. Your board is in the link, and games are saved.",
    );
  }
}

function open() {
  const part = partFor(location.hash);
  root.dataset.part = part;
  document.querySelector(".trouble")?.remove();
  dispatchEvent(new Event("quadrille:open"));
  if (parts.has(part)) return;
  const loading = load(part).catch((error) => {
    parts.delete(part);
    console.error(error);
    report(
      "WebAssembly" in window
        ? "Quadrille could not be loaded. The connection may be down, or the site may have just been updated."
        : "Quadrille needs WebAssembly, which this browser lacks or has switched off.",
    );
  });
  parts.set(part, loading);
}

addEventListener("hashchange", open);
addEventListener("error", (event) => reportCrash(event.error));
addEventListener("unhandledrejection", (event) => reportCrash(event.reason));
open();

// Only a sealed site has a service worker. It waits, so as not to slow the first page.
if (!assets.pathname.endsWith("/assets/")) {
  Promise.all(parts.values())
    .then(() => navigator.serviceWorker?.register("offline.js"))
    .catch(() => console.warn("Quadrille will not work offline here."));
}
