// Talks to the solver's worker directly. Jobs and replies are the types of src/job in postcard's form, which
// for these is a row of variable-length numbers: an enum's index, a list's length, and then the parts.

/** Runs in the page: gives each job to a worker of its own, and returns each one's replies as numbers. */
export async function ask(jobs) {
  const encode = (number) =>
    number < 128 ? [number] : [(number % 128) + 128, ...encode(Math.floor(number / 128))];
  function decode(bytes) {
    const numbers = [];
    let [number, scale] = [0, 1];
    for (const byte of bytes) {
      [number, scale] = [number + (byte % 128) * scale, scale * 128];
      if (byte < 128) [number, scale] = (numbers.push(number), [0, 1]);
    }
    return numbers;
  }
  window.pool ??= [];
  while (window.pool.length < jobs.length) {
    const worker = new Worker(`${document.documentElement.dataset.assets}solver.js`);
    await new Promise((ready) => (worker.onmessage = ready));
    window.pool.push(worker);
  }
  const run = (job, index) =>
    new Promise((done, failed) => {
      const progress = [];
      const worker = window.pool[index];
      const start = performance.now();
      worker.onerror = failed;
      worker.onmessage = ({ data }) => {
        const [isAnswer, ...numbers] = decode(data);
        if (isAnswer) done({ progress, answer: numbers, ms: performance.now() - start });
        else progress.push(numbers);
      };
      worker.postMessage(Uint8Array.from(job.flatMap(encode)));
    });
  return Promise.all(jobs.map(run));
}

const PUZZLES = ["queens", "magic", "latin", "regions"];
const list = (items) => [items.length, ...items.flat()];
const square = (rows, cell) => [rows.length, rows.length, ...list(rows.flat().map(cell))];

export const chessboard = (rows, cols, queens = []) => [rows, cols, ...list(queens)];

/** A position of tests/data/completion.json, where 0 is an empty cell. A number has a denominator and a style. */
function position({ kind, n, queens, grid }) {
  const parts = {
    queens: () => chessboard(n, n, queens),
    magic: () => square(grid, (number) => (number ? [1, 2 * number, 1, 0] : [0])),
    latin: () => square(grid, (symbol) => list([...Buffer.from(String(symbol || ""))])),
  };
  return [PUZZLES.indexOf(kind), ...parts[kind]()];
}

const NO_TERMS = [0, 0];
export const ANSWERS = ["found", "impossible", "undecided"];
export const complete = (wanted, millis) => [0, ...position(wanted), ...NO_TERMS, millis];

export const KIND = { count: 0, heat: 1, general: 2 };
export const tally = (board, kind, index = 0, of = 1) => [1, ...board, kind, index, of];

export const generate = (puzzle, size, level, seed) => [2, PUZZLES.indexOf(puzzle), size, level, seed];

/** Everything that some workers' tallies add up to. */
export const total = (results) =>
  results
    .flatMap(({ progress }) => progress.flatMap((pieces) => pieces.slice(3)))
    .reduce((sum, count) => sum + count, 0);
