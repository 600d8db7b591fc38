// Talks to the solver's worker directly, in the wire format of src/job/wire.rs.

/** Runs in the page: gives each job to a worker of its own, and returns each one's replies. */
export async function ask(jobs) {
  window.crew ??= [];
  while (window.crew.length < jobs.length) {
    const worker = new Worker(`${document.documentElement.dataset.assets}solver.js`);
    await new Promise((ready) => (worker.onmessage = ready));
    window.crew.push(worker);
  }
  const run = (job, index) =>
    new Promise((done, failed) => {
      const replies = [];
      const worker = window.crew[index];
      const start = performance.now();
      worker.onerror = failed;
      worker.onmessage = ({ data }) => {
        const [kind, query] = data.slice(2).split("?");
        if (kind === "done") done({ replies, ms: performance.now() - start });
        else replies.push({ kind, ...Object.fromEntries(new URLSearchParams(query)) });
      };
      worker.postMessage(job);
    });
  return Promise.all(jobs.map(run));
}

export const grid = (rows) => rows.map((row) => row.map((cell) => cell || "").join(",")).join("/");

export function queensGrid(rows, cols, queens = []) {
  const squares = Array.from({ length: rows }, () => Array(cols).fill("."));
  for (const [row, col] of queens) squares[row][col] = "Q";
  return grid(squares);
}

export const METHOD = { count: 0, heat: 1, general: 2 };

export const tally = (board, method, index = 0, of = 1) =>
  `#/tally?puzzle=queens&grid=${board}&n=${index}&of=${of}&method=${method}`;

/** Everything that some workers' tallies add up to. */
export const total = (results) =>
  results
    .flatMap(({ replies }) => replies.flatMap(({ list }) => list.split(",")))
    .reduce((sum, count) => sum + Number(count), 0);
