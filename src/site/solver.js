// Starts a worker. The query names the build, so that a cache cannot hand back another one's files.
/* global importScripts, wasm_bindgen */
importScripts(`worker.js${location.search}`);

// @ts-expect-error: worker.js declares it.
wasm_bindgen({ module_or_path: `worker_bg.wasm${location.search}` }).catch(reportError);
