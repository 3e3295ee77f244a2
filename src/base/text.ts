import { once } from "./once.js";
import { displayWidth, padded } from "./width.js";

export const LINE_BREAK = /\r\n|\r|\n/;

/** Text that is safe for a terminal: control codes and direction overrides become a visible mark. */
export function printable(text: string): string {
  return text.replaceAll("\t", " ").replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu, "\ufffd");
}

/** Someone else's text, made fit to quote in a message. */
export function quoted(text: string): string {
  return `"${printable(text.length > 200 ? `${text.slice(0, 200)}…` : text)}"`;
}

export function unquoted(text: string): string {
  return text.trim().replace(/^(["'“‘])(.*)["'”’]$/s, "$2");
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** Such as 20,000. `toLocaleString` would load the system's tables of languages, which slows the start. */
export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function listed(items: readonly string[], conjunction = "or"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Lines of cells padded into columns. */
export function tabulate(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    // A row's last cell is free to run on, so it widens no column.
    for (const [index, cell] of row.slice(0, -1).entries())
      widths[index] = Math.max(widths[index] ?? 0, displayWidth(cell));
  }
  return rows.map((row) =>
    row
      .map((cell, index) => padded(cell, widths[index] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}

/** A name with all that may vary in its spelling taken out: "1 Stairs" and "1-stairs" both give "1-stairs". */
export function slugOf(name: string): string {
  const words = name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/['’`]/g, "")
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join("-") ?? "";
}

const collator = once(() => new Intl.Collator("en", { numeric: true }));

/** The order in which people count: "2-comb" comes before "10-fir". */
export function compareNaturally(a: string, b: string): number {
  return collator().compare(a, b);
}
