// What a click, a slider step and a scroll cost, at 32×32 and 99×99. The peer is a plain JavaScript page or,
// with BASELINE set to the dist folder of another build, that build. ONLY picks cases by name, and more ROUNDS
// steady the medians.

import { fileURLToPath } from "node:url";

import { launch } from "../tests/e2e/browser.js";
import { DIST, serve } from "../tests/e2e/server.js";
import { median, printTable } from "./support.js";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const { BASELINE } = process.env;
const queens = (side) => `#/queens?rows=${side}&cols=${side}`;
// Odd orders only, so that both sizes and both pages use one method.
const magic = (side) => `#/magic?order=${side | 1}`;
const latin = (side) => `#/latin?order=${side}`;
const CASES = [
  { name: "queens, click", link: queens, action: "click", peer: true },
  { name: "queens, click and all after", link: queens, action: "click", peer: true, isWhole: true },
  { name: "queens, slider", link: queens, action: "slide", label: "Columns", by: 1, peer: true },
  { name: "magic, slider", link: magic, action: "slide", label: "Order", by: 2, peer: true },
  { name: "latin, slider", link: latin, action: "slide", label: "Order", by: 1, peer: true },
  { name: "magic, scrub", link: (side) => `${magic(side)}&step=1`, action: "scrub", label: "Step" },
  { name: "latin, scrub", link: (side) => `${latin(side)}&step=1`, action: "scrub", label: "Step" },
  {
    name: "search, scrub",
    link: (side) => queens(side).replace("?", "/search?"),
    action: "scrub",
    label: "Step",
  },
  { name: "queens, scroll", link: queens, action: "scroll" },
  { name: "magic, scroll", link: magic, action: "scroll" },
  { name: "latin, scroll", link: latin, action: "scroll" },
];

/**
 * Runs in the page. Each input is made as a frame begins, and timed until that frame has been
 * styled, laid out and painted, so that waiting for the screen's next refresh is not counted.
 */
async function measure({ action, label, by, times }) {
  const frame = () => new Promise(requestAnimationFrame);
  const painted = () =>
    new Promise((done) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => done(port1.close());
      port2.postMessage(null);
    });
  const side = Number(location.hash.match(/\d+/)[0]);
  // Not every size has a notch on its slider, so a size is typed.
  const input = (type) => document.querySelector(`[type=${type}][aria-label="${label}"]`);
  const slider = input("number") ?? input("range");
  const scroller = document.querySelector(".scroller");
  const slide = (value) => {
    slider.value = value;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const act = {
    click(turn) {
      const place = turn >> 1;
      document
        .querySelector(`[data-row="${1 + (place % 20)}"][data-col="${1 + ((place * 7) % 20)}"]`)
        .click();
    },
    slide: (turn) => slide(turn % 2 ? side : side - by),
    scrub: (turn) => slide(Math.floor((slider.max * ((turn * 37) % 100)) / 100)),
    sweep: (turn) => slide(3 + ((turn * 7) % 97)),
    scroll(turn) {
      scroller.scrollTop = turn % 2 ? 0 : 96;
      scroller.dispatchEvent(new Event("scroll"));
    },
  }[action];
  const costs = [];
  for (let turn = 0; turn < times; turn++) {
    // The last frame is still being rasterised on other threads, and would be charged to this one.
    if (action !== "sweep") await new Promise((rested) => setTimeout(rested, 100));
    await frame();
    const start = performance.now();
    act(turn);
    await painted();
    costs.push(performance.now() - start);
  }
  return costs;
}

const site = await serve({
  "/app/": DIST,
  "/peer/": BASELINE ?? fileURLToPath(new URL("plain", import.meta.url)),
});
const browser = await launch();

async function open(path) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...args) => {
      const result = await instantiate(...args);
      window.wasmMemory = result.instance.exports.memory;
      return result;
    };
  });
  await page.goto(site.origin + path);
  await page.waitForSelector("[role=gridcell]");
  return page;
}

/** A real mouse clicks, and the page's thread is timed until it is idle: pointing, the link and the forecast count too. */
async function wholeCost(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => {
    await page.waitForTimeout(1000);
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  const corner = await page.locator('[data-row="1"][data-col="1"]').boundingBox();
  const click = async (times) => {
    for (let turn = 0; turn < times; turn++) {
      const place = turn >> 1;
      const [col, row] = [((place * 7) % 15) + 0.5, (place % 15) + 0.5];
      await page.mouse.click(corner.x + col * corner.width, corner.y + row * corner.height);
      await page.waitForTimeout(700);
    }
  };
  await click(4);
  const [before, times] = [await busy(), 10];
  await click(times);
  return [((await busy()) - before) / times];
}

async function costs(path, { action, label, by, isWhole }) {
  const page = await open(path);
  const all = isWhole
    ? await wholeCost(page)
    : (await page.evaluate(measure, { action, label, by, times: 14 })).slice(4);
  await page.close();
  return all;
}

const rows = [["", "32×32", "99×99", "peer 99×99", "99 ÷ 32", "ours ÷ peer"]];
for (const each of CASES.filter(({ name }) => name.includes(process.env.ONLY ?? ""))) {
  const paths = [`/app/${each.link(32)}`, `/app/${each.link(99)}`];
  if (each.peer || BASELINE) paths.push(`/peer/${each.link(99)}`);
  const samples = paths.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, path] of paths.entries()) samples[index].push(...(await costs(path, each)));
  }
  const [small, large, peer] = samples.map(median);

  const times = [small, large, peer].map((ms) => ms?.toFixed(1) ?? "");
  rows.push([each.name, ...times, (large / small).toFixed(2), peer ? (large / peer).toFixed(2) : ""]);
}
printTable("Milliseconds from input to painted frame (medians)", rows);

async function printMemory() {
  const page = await open(`/app/${queens(12)}&queens=1.1,2.2,5.9`);
  const devtools = await page.context().newCDPSession(page);
  const memory = [["slider moves", "wasm KB", "JavaScript KB", "DOM nodes", "listeners"]];
  let moves = 0;
  // Whole sweeps of 97 sizes, so that each reading is taken at the same size.
  for (const times of [2 * 97, 4 * 97, 6 * 97]) {
    for (const label of ["Columns", "Rows"]) await page.evaluate(measure, { action: "sweep", label, times });
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const wasm = await page.evaluate(() => window.wasmMemory.buffer.byteLength);
    memory.push([(moves += 2 * times), wasm >> 10, usedSize >> 10, nodes, jsEventListeners]);
  }
  printTable("Memory, after a collection", memory);
}
if ("memory".includes(process.env.ONLY ?? "")) await printMemory();

await browser.close();
site.close();
