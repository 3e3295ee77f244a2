import { parse } from "csv-parse/sync";
import { refuse } from "../base/problem.js";
import { quoted, slugOf } from "../base/text.js";
import { tidiedName } from "../course/hand-in.js";
import { plainTextOf } from "../course/plain-text.js";

/** The headings of name columns, as school systems write them in a few languages, without spaces or capitals. */
const HEADINGS = {
  first: /^(student|pupil|legal)?(first|firstname|forename|givenname|vorname|prénom|prenom|voornaam|nombre)s?$/,
  last: /^(student|pupil|legal)?(last|lastname|surname|familyname|nachname|nomdefamille|achternaam|apellido)s?$/,
  whole: /^(student|pupil|full|display)s?(full)?names?$|^(students?|pupils?|schüler|élève|alumno|surnameforename)$/,
  /** Beside a first name this is the last name, as in German; beside a last name, it is the first. */
  either: /^(names?|nom|naam)$/,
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
  const [first, last, whole, either] = Object.values(HEADINGS).map((pattern) =>
    headings.findIndex((each) => pattern.test(each)),
  );
  if (whole >= 0 && (first < 0 || last < 0)) return [whole];
  return [...new Set([first < 0 ? either : first, last < 0 ? either : last])].filter((column) => column >= 0);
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
  const at = rows
    .slice(0, MOST_ROWS_ABOVE)
    .findIndex(
      (row, index) => nameColumns(row).length > 0 && (index === 0 || row.length <= (rows[index + 1]?.length ?? 0)),
    );
  const width = rows[Math.max(0, at)]?.length ?? 0;
  return { rows: rows.slice(at + 1), columns: at < 0 ? [] : nameColumns(rows[at]), width };
}

const MOST_PARTS_OF_NAME = 3;

/** With no headings, all of a line is the name, apart from addresses, numbers and a class such as 7A. */
function nameOnLine(row: readonly string[]): string {
  const cells = row.map((cell) => cell.replace(/\S+@\S+/g, "").trim()).filter((cell) => /\p{L}/u.test(cell));
  const parts =
    cells.length > 1 ? cells.filter((cell, index) => !/\d/.test(cell) || (index === 0 && cell.includes(" "))) : cells;
  if (parts.length <= MOST_PARTS_OF_NAME) return parts.join(", ").replace(/^(\d+[.)]|[-*•])\s+/, "");
  const advice = 'Head it "Name", or head two columns "First name" and "Last name".';
  return refuse("invalid-roster", `It is not clear which column of ${quoted(row.join(", "))} is the name. ${advice}`);
}

/** A column "Name" may hold the whole name after all, and then the other adds nothing. */
function joinedName(parts: readonly string[]): string {
  return (
    parts.find((part) => part.includes(" ") && parts.every((other) => ` ${part} `.includes(` ${other} `))) ??
    parts.join(" ").trim()
  );
}

/** A row that Canvas puts among the pupils. */
const NO_PUPIL = /^(points possible)?$/i;

/** The names of a class, from a list with one on each line, or from a CSV with a heading for them. */
export function parseRoster(bytes: Uint8Array): string[] {
  const text = plainTextOf(bytes);
  const tables = [",", ";", "\t", "|"].map((delimiter) => tableOf(text, delimiter));
  const [{ rows, columns, width }] = tables.sort((a, b) => b.columns.length - a.columns.length || b.width - a.width);
  // Under a lone heading, the comma of "Lovelace, Ada" is no border between columns.
  const isList = columns.length === 0 || width === 1;
  const names = rows.map((row) => (isList ? nameOnLine(row) : joinedName(columns.map((column) => row[column] ?? ""))));
  const pupils = names.filter((name) => !NO_PUPIL.test(name));
  return pupils.length > 0 ? pupils : refuse("invalid-roster", "It holds no names.");
}
