/** A Markdown table whose first column names the rows, and whose others hold figures. */
export function table(heads: string[], rows: (string | number)[][]): string {
  const rule = heads.map((_, column) => (column === 0 ? '---' : '---:'));
  return [heads, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
