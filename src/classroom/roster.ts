import { parse } from "csv-parse/sync";
import { groupBy } from "../base/group.js";
import { refuse } from "../base/problem.js";
import { quoted, slugOf } from "../base/text.js";
import { tidiedName } from "../course/hand-in.js";
import { plainTextOf } from "../course/plain-text.js";

/** What two spellings of one person's name have in common, whatever their case, accents' encoding and word order. */
export function personKey(name: string): string {
  return slugOf(name.toUpperCase()).split("-").sort().join(" ") || name;
}

/** The headings of name columns, as school systems write them in a few languages, without spaces or capitals. */
const HEADINGS = {
  first:
    /^(student|pupil|preferred|legal)?(first|firstname|forename|givenname|vorname|prénom|prenom|voornaam|nombre)s?$/,
  last: /^(student|pupil|preferred|legal)?(last|lastname|surname|familyname|nachname|nomdefamille|achternaam|apellido)s?$/,
  whole: /^((student|pupil|full|display|learner|child)s?)?(names?|nom|naam)$|^(student|pupil|learner|child)s?$/,
};

/** A title or a few notes may stand above the headings. */
const MOST_ROWS_ABOVE = 10;

interface Table {
  readonly rows: readonly (readonly string[])[];
  /** The columns that make up a name, in order. Empty if no heading was found. */
  readonly columns: readonly number[];
  readonly width: number;
}

function nameColumns(row: readonly string[]): number[] {
  const headings = row.map((cell) => slugOf(cell).replaceAll("-", ""));
  const [first, last, whole] = Object.values(HEADINGS).map((pattern) =>
    headings.findIndex((each) => pattern.test(each)),
  );
  // Beside a first name, "Name" is the last name, as in German; beside a last name, it is the first.
  const pair = [first < 0 ? whole : first, last < 0 ? whole : last];
  return [...new Set(pair)].filter((column) => column >= 0);
}

function tableOf(text: string, delimiter: string): Table {
  const options = { delimiter, record_delimiter: ["\r\n", "\n", "\r"], relax_column_count: true, relax_quotes: true };
  let cells: string[][];
  try {
    cells = parse(text, options);
  } catch (error) {
    const { lines } = error as { lines?: number };
    return refuse("invalid-roster", `A quotation mark on line ${lines ?? 1} or above is never closed.`);
  }
  const rows = cells
    .map((row) => row.map(tidiedName))
    .filter((row) => row.some(Boolean) && !/^(#|\/\/|sep=)/.test(row[0]));
  const at = rows.slice(0, MOST_ROWS_ABOVE).findIndex((row) => nameColumns(row).length > 0);
  const width = rows[Math.max(0, at)]?.length ?? 0;
  return { rows: rows.slice(at + 1), columns: at < 0 ? [] : nameColumns(rows[at]), width };
}

const MOST_PARTS_OF_NAME = 3;

/** With no headings, all of a line is the name, apart from numbers and addresses. */
function nameOnLine(row: readonly string[]): string {
  const parts = row.filter((cell) => /\p{L}/u.test(cell) && !cell.includes("@"));
  if (parts.length <= MOST_PARTS_OF_NAME) return parts.join(", ").replace(/^(\d+[.)]|[-*•])\s+/, "");
  const advice = 'Head it "Name", or head two columns "First name" and "Last name".';
  return refuse("invalid-roster", `It is not clear which column of ${quoted(row.join(", "))} is the name. ${advice}`);
}

/** The names of a class, from a list with one on each line, or from a CSV with a heading for them. */
export function parseRoster(bytes: Uint8Array): string[] {
  const text = plainTextOf(bytes);
  const tables = [",", ";", "\t", "|"].map((delimiter) => tableOf(text, delimiter));
  const [{ rows, columns, width }] = tables.sort((a, b) => b.columns.length - a.columns.length || b.width - a.width);
  // Under a lone heading, the comma of "Lovelace, Ada" is no border between columns.
  const isList = columns.length === 0 || width === 1;
  const names = rows.map((row) =>
    isList
      ? nameOnLine(row)
      : columns
          .map((column) => row[column] ?? "")
          .join(" ")
          .trim(),
  );
  const distinct = [...groupBy(names.filter(Boolean), personKey).values()].map(([name]) => name);
  return distinct.length > 0 ? distinct : refuse("invalid-roster", "It holds no names.");
}
