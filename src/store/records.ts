import { readFileSync } from "node:fs";
import { Refusal } from "../base/problem.js";
import { quoted } from "../base/text.js";
import { renamePatiently, uniqueSuffix, writeAtomically } from "./atomic.js";
import { causeOf, codeOf, isSpecialFile } from "./read-file.js";

/** Of every stored file. Raise it only together with a migration from each earlier version. */
const FORMAT_VERSION = 2;
export const RECORD_EXTENSION = ".json";

export type Fields = Readonly<Record<string, unknown>>;

export type Reading<T> =
  | { readonly kind: "read"; readonly value: T }
  | { readonly kind: "missing" }
  /** The file was damaged and has made way; `note` says so. */
  | { readonly kind: "set-aside"; readonly note: string }
  /** The file is still there and must not be written over; `note` says why. */
  | { readonly kind: "kept"; readonly note: string };

export function writeRecord(path: string, fields: object, flush = true): void {
  writeAtomically(path, `${JSON.stringify({ version: FORMAT_VERSION, ...fields }, null, 2)}\n`, flush);
}

function setAside(path: string): Reading<never> {
  const aside = `${path}.damaged-${uniqueSuffix()}`;
  try {
    renamePatiently(path, aside);
    return { kind: "set-aside", note: `A damaged file has been set aside as ${quoted(aside)}.` };
  } catch (error) {
    if (codeOf(error) === "ENOENT") return { kind: "missing" };
    return { kind: "kept", note: `${quoted(path)} is damaged, and cannot be set aside: ${causeOf(error)}.` };
  }
}

/** Reads a versioned JSON file. `interpret` finds it damaged by giving nothing, or by a refusal. */
export function readRecord<T>(path: string, interpret: (fields: Fields) => T | undefined): Reading<T> {
  if (isSpecialFile(path)) return { kind: "kept", note: `${quoted(path)} is a pipe or a device, not a stored file.` };
  let text: string;
  try {
    text = readFileSync(path, "utf8");
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(codeOf(error))) return { kind: "missing" };
    return { kind: "kept", note: `Cannot read ${quoted(path)}: ${causeOf(error)}.` };
  }
  try {
    const fields: Fields = JSON.parse(text.replace(/^\ufeff/, "")) ?? {};
    if (typeof fields.version === "number" && fields.version > FORMAT_VERSION) {
      return { kind: "kept", note: `${quoted(path)} is from a newer version of Rollcode, and is left as it is.` };
    }
    const value = fields.version === 1 || fields.version === FORMAT_VERSION ? interpret(fields) : undefined;
    if (value !== undefined) return { kind: "read", value };
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof Refusal)) throw error;
  }
  return setAside(path);
}
