// Starts a worker. The query names the build, so that a cache cannot hand back another deploy's files.
const scope = /** @type {{ importScripts(url: string): void }} */ (/** @type {unknown} */ (self));
scope.importScripts(`worker.js${location.search}`);

/* global wasm_bindgen */
// @ts-expect-error: worker.js declares it.
wasm_bindgen({ module_or_path: `worker_bg.wasm${location.search}` }).catch(reportError);
