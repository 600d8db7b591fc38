// Marking 40 Java students, beside a plain loop of javac and java over the same inputs.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { against, printTable } from "./support.js";

const ORDERS = [5, 3, 7, 9, 15, 99];

/** Every fourth student moves the wrong way. */
const program = (student) => `public class Magic {
  public static void main(String[] args) {
    System.out.print("Order, student ${student}? ");
    int n = new java.util.Scanner(System.in).nextInt(), row = 0, col = n / 2;
    int[][] square = new int[n][n];
    for (int k = 1; k <= n * n; k++) {
      square[row][col] = k;
      if (k % n != 0) col = (col + ${student % 4 ? 1 : "n - 1"}) % n;
      row = (row + (k % n == 0 ? 1 : n - 1)) % n;
    }
    for (int[] line : square) {
      for (int k : line) System.out.printf("%5d", k);
      System.out.println();
    }
    System.out.println("The magic number is " + n * (n * n + 1) / 2);
  }
}`;

function measure(students) {
  const root = mkdtempSync(join(tmpdir(), "quadrille-"));
  const folders = Array.from({ length: students }, (_, student) => join(root, `student${student}`));
  folders.forEach((folder, student) => {
    mkdirSync(folder);
    writeFileSync(join(folder, "Magic.java"), program(student));
  });
  const mark = ["target/release/quadrille", "mark", "magic", "--format", "json", root];
  const { stdout, stderr } = spawnSync("/usr/bin/time", ["-f", "%e %M", ...mark], { encoding: "utf8" });
  const [seconds, kilobytes] = stderr.trim().split("\n").at(-1).split(" ").map(Number);
  const passing = JSON.parse(stdout).filter((row) => row.status === "pass").length;

  const start = performance.now();
  for (const cwd of folders) {
    execFileSync("javac", ["Magic.java"], { cwd });
    for (const order of ORDERS) execFileSync("java", ["Magic"], { cwd, input: `${order}\n` });
  }
  const plain = (performance.now() - start) / 1000;
  rmSync(root, { recursive: true });
  const ratio = against(seconds / plain, "≤", 0.5);
  return [students, passing, seconds, plain.toFixed(1), ratio, Math.round(kilobytes / 1000)];
}

printTable("Marking Java", [
  ["students", "pass", "seconds", "plain loop", "ratio", "MB, largest process"],
  ...[4, 40].map(measure),
]);
