// The peer for the board: no framework, every cell in the DOM, and only changed cells touched.
const [, puzzle] = location.hash.match(/\/(\w+)/);
const grid = document.querySelector("[role=grid]");
const slider = document.querySelector("input");
const rows = Number(location.hash.match(/\d+/)[0]);
const queens = new Set();
const shown = [];
let size = rows;

const LOOKS = {
  queens() {
    const lines = new Map();
    const linesOf = (row, col) => [row, 200 + col, 500 + col - row, 700 + row + col];
    for (const queen of queens) {
      for (const line of linesOf(queen >> 8, queen & 255)) lines.set(line, (lines.get(line) ?? 0) + 1);
    }
    return (row, col) => {
      const most = Math.max(...linesOf(row, col).map((line) => lines.get(line) ?? 0));
      const shade = (row + col) % 2 ? "" : "dark";
      if (queens.has((row << 8) | col)) return { text: "♛", name: most > 1 ? `${shade} conflict` : shade };
      return { text: "", name: most ? `${shade} threatened` : shade };
    };
  },
  magic: () => (row, col) => ({
    text: size * ((row + col + 1 + (size >> 1)) % size) + ((row + 2 * col + 1) % size) + 1,
  }),
  latin: () => (row, col) => {
    const symbol = (row + col) % size;
    return { text: symbol + 1, tint: `hsl(${Math.round((360 * symbol) / size)} 70% 80%)` };
  },
};

function add(parent, role) {
  const element = parent.appendChild(document.createElement("div"));
  element.role = role;
  return element;
}

function draw() {
  const lookOf = LOOKS[puzzle]();
  const height = puzzle === "queens" ? rows : size;
  while (shown.length > height) shown.pop().element.remove();
  for (let row = 0; row < height; row++) {
    const { element, cells } = (shown[row] ??= { element: add(grid, "row"), cells: [] });
    while (cells.length > size) cells.pop().element.remove();
    for (let col = 0; col < size; col++) {
      if (!cells[col]) {
        cells[col] = { element: add(element, "gridcell") };
        Object.assign(cells[col].element.dataset, { row: row + 1, col: col + 1 });
      }
      const [cell, look] = [cells[col], lookOf(row, col)];
      if (cell.text !== look.text || cell.name !== look.name) {
        cell.element.ariaLabel = `Row ${row + 1}, column ${col + 1}: ${look.text} ${look.name ?? ""}`;
      }
      if (cell.text !== look.text) cell.element.textContent = cell.text = look.text;
      if (cell.name !== look.name) cell.element.className = cell.name = look.name;
      if (cell.tint !== look.tint) cell.element.style.backgroundColor = cell.tint = look.tint;
    }
  }
}

grid.style.setProperty("--cell", puzzle === "magic" ? "51px" : "34px");
grid.addEventListener("click", ({ target: { dataset } }) => {
  const queen = ((dataset.row - 1) << 8) | (dataset.col - 1);
  if (!queens.delete(queen)) queens.add(queen);
  draw();
});
slider.ariaLabel = puzzle === "queens" ? "Columns" : "Order";
slider.addEventListener("input", () => {
  size = Number(slider.value);
  draw();
});
draw();
