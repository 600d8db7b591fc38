// Generating puzzles in one wasm worker, beside Simon Tatham's Unequal, run natively.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { launch } from "../tests/e2e/browser.js";
import { serve } from "../tests/e2e/server.js";
import { ask, generate } from "../tests/e2e/worker.js";
import { against, printTable } from "./support.js";

const SEEDS = 20;
const OFFERED = ["puzzles", "regions"]
  .map((name) => readFileSync(`tests/data/${name}-v1-seed-1.txt`))
  .join("");
const SIZES = { queens: [6, 12], magic: [3, 6], latin: [4, 12], regions: [5, 12] };

const start = performance.now();
execFileSync(process.env.UNEQUAL, ["--generate", String(SEEDS), "9dx#1"]);
const peer = (performance.now() - start) / SEEDS;

const site = await serve();
const browser = await launch();
const page = await browser.newPage();
await page.goto(site.url);

/** The sorted times for a kind. */
async function times(puzzle, size, level) {
  const all = [];
  for (let seed = 1; seed <= SEEDS; seed++) {
    const [{ ms }] = await page.evaluate(ask, [generate(puzzle, size, level, seed)]);
    all.push(ms);
  }
  return all.sort((a, b) => a - b);
}

const rows = [["", "ours", "ours ÷ peer"]];
const row = (name, ms, target) => rows.push([name, ms.toFixed(0), against(ms / peer, "≤", target)]);
row("latin 9 hard, mean", (await times("latin", 9, 2)).reduce((sum, ms) => sum + ms) / SEEDS, 1);
row("regions 9 hard, 95th percentile", (await times("regions", 9, 2))[Math.ceil(SEEDS * 0.95) - 1], 10);
for (const [puzzle, [least, most]] of Object.entries(SIZES)) {
  let slowest = { ms: 0 };
  for (let size = least; size <= most; size++) {
    for (const [level, name] of ["easy", "medium", "hard"].entries()) {
      if (!OFFERED.includes(`${puzzle} ${size} ${name} `)) continue;
      const ms = (await times(puzzle, size, level))[Math.ceil(SEEDS * 0.95) - 1];
      if (ms > slowest.ms) slowest = { ms, name: `${puzzle} ${size} ${name}` };
    }
  }
  row(`${slowest.name}, its slowest 95th percentile`, slowest.ms, 10);
}
printTable(`Generating (milliseconds; an extreme 9×9 Unequal takes ${peer.toFixed(0)})`, rows);

await browser.close();
site.close();
