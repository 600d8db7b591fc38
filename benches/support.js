export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** A ratio beside its target, such as "1.20× (≤ 1.5: met)". */
export function against(ratio, sign, target) {
  const met = sign === "≤" ? ratio <= target : ratio >= target;
  return `${ratio.toFixed(2)}× (${sign} ${target}: ${met ? "met" : "MISSED"})`;
}

export function printTable(title, rows) {
  const widths = rows[0].map((_, col) => Math.max(...rows.map((row) => String(row[col] ?? "").length)));
  const line = (row) => row.map((cell, col) => String(cell).padEnd(widths[col])).join("   ");
  console.log(`\n${title}\n${rows.map((row) => line(row).trimEnd()).join("\n")}`);
}
