import { decodeRecord, encodeRecord, type Reading, type RecordStore, uniqueSuffix } from "../course/records.js";
/** Other pages from the same disk or site share the browser's storage with this one. */
export const STORAGE_PREFIX = "rollcode/";
const DAMAGED_PREFIX = "rollcode-damaged/";

function causeOf(error: unknown): string {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return `in this browser: ${isFull ? "its storage is full" : "it does not allow storage"}`;
}

/** Even a look at `localStorage` throws where storage is barred. */
function orElse<T>(fallback: T, use: () => T): T {
  try {
    return use();
  } catch {
    return fallback;
  }
}

function setAside(key: string, text: string): Reading<never> {
  return orElse<Reading<never>>(
    { kind: "kept", note: "Something that was stored is damaged, and is left as it is." },
    () => {
      localStorage.setItem(`${DAMAGED_PREFIX}${key}-${uniqueSuffix()}`, text);
      localStorage.removeItem(key);
      return { kind: "set-aside", note: "Something that was stored was damaged, and has been set aside." };
    },
  );
}

/** Records in the browser's storage, each under a key of its own, so that two tabs never write over each other's stars. */
export function browserRecords(kind: string): RecordStore {
  const prefix = `${STORAGE_PREFIX}${kind}/`;
  return {
    names: () =>
      orElse([], () => Object.keys(localStorage))
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length))
        .sort(),
    read(name, interpret) {
      const text = orElse(null, () => localStorage.getItem(prefix + name));
      if (text === null) return { kind: "missing" };
      const decoded = decodeRecord(text, interpret);
      if (decoded === "newer")
        return { kind: "kept", note: "Some of your work is from a newer Rollcode, and is left as it is." };
      return decoded === "damaged" ? setAside(prefix + name, text) : { kind: "read", ...decoded };
    },
    write(name, fields, { replaces = [] } = {}) {
      try {
        localStorage.setItem(prefix + name, encodeRecord(fields));
        for (const old of replaces) localStorage.removeItem(prefix + old);
        return undefined;
      } catch (error) {
        return causeOf(error);
      }
    },
  };
}
