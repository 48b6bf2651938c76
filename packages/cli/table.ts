/** Lines up rows in columns. The columns listed in `alignRight` hold numbers. */
export function formatTable(rows: string[][], { indent = "", alignRight = [] }: TableStyle = {}): string {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    alignRight.includes(column) ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return rows.map((row) => (indent + row.map(pad).join("  ")).trimEnd()).join("\n");
}

interface TableStyle {
  indent?: string;
  alignRight?: number[];
}
