// The worst inputs that we know, through the command: each must end within 30 seconds and 1 GB.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { printTable } from "./support.js";

const COMMAND = "target/release/quadrille";
const FILE = 10_000_000;

let state = 1;
const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const junk = (order) => times(order, () => times(order, () => 1 + below(order * order)).join(" ")).join("\n");

/** Pieces, one after another, up to a size. */
function fill(bytes, make) {
  const pieces = [];
  for (let piece = make(), size = piece.length; size <= bytes; piece = make(), size += piece.length)
    pieces.push(piece);
  return pieces.join("");
}

const right = execFileSync(COMMAND, ["magic", "99"], { encoding: "utf8" });
const INPUTS = [
  ["10 MB of 0 lines", "magic", () => ["0\n".repeat(FILE / 2)]],
  ["10 MB of one wrong 3×3", "magic", () => [fill(FILE, () => "8 1 6\n3 5 7\n4 9 3\n\n")]],
  ["10 MB of different digits, one a line", "latin", () => [fill(FILE, () => `${below(10)}\n`)]],
  ["10 MB on one line", "queens", () => [fill(FILE, () => `${below(10)} `)]],
  ["90,000 different wrong 3×3s", "magic", () => [times(90_000, () => junk(3)).join("\n\n")]],
  ["106 MB in one file", "magic", () => ["1 2 3\n".repeat(17_700_000)]],
  ["5,000 files of ten wrong 3×3s", "magic", () => times(5000, () => times(10, () => junk(3)).join("\n\n"))],
  ["5,000 files of a wrong 25×25", "magic", () => times(5000, () => junk(25))],
  ["2,000 files of a wrong 99×99", "magic", () => times(2000, () => junk(99))],
  ["2,000 files of the right 99×99", "magic", () => times(2000, () => right)],
  [
    "100 MB of different digits, one a line",
    "latin",
    () => times(10, () => fill(FILE, () => `${below(10)}\n`)),
  ],
  [
    "100 MB of lists of queens",
    "queens",
    () => times(100, () => fill(1e6, () => `${times(8, () => below(8))}\n`)),
  ],
];

const rows = [["", "seconds", "MB", "exit status"]];
for (const [name, puzzle, make] of INPUTS) {
  const folder = mkdtempSync(join(tmpdir(), "quadrille-"));
  make().forEach((text, index) => writeFileSync(join(folder, `${index}.txt`), text));
  const check = [COMMAND, "check", puzzle, "--compare", "--format", "csv", folder];
  const { status, stderr } = spawnSync("/usr/bin/time", ["-f", "%e %M", ...check], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  const [seconds, kilobytes] = String(stderr).trim().split("\n").at(-1).split(" ");
  rows.push([name, seconds, Math.round(kilobytes / 1000), status]);
  rmSync(folder, { recursive: true });
}
printTable("Limits", rows);
