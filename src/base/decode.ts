/** What Windows-1252 has where Latin-1 has control codes: the marks that word processors put in. */
const WINDOWS_PUNCTUATION: Record<string, string> = {
  "\x85": "…",
  "\x91": "‘",
  "\x92": "’",
  "\x93": "“",
  "\x94": "”",
  "\x96": "–",
  "\x97": "—",
};

export function utf16Flavour(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without a mark, mostly-ASCII text gives itself away by a zero in every other byte.
  const sample = bytes.subarray(0, 4096);
  const zeros = [0, 0];
  for (const [index, byte] of sample.entries()) if (byte === 0) zeros[index % 2]++;
  if (Math.max(...zeros) * 8 <= sample.length) return undefined;
  return zeros[1] > zeros[0] ? "utf-16le" : "utf-16be";
}

/** The text of a file saved as UTF-8, UTF-16 or, failing those, Windows-1252. */
export function decodeText(input: Uint8Array | string): string {
  if (typeof input === "string") return input.replace(/^\ufeff/, "");
  const flavour = utf16Flavour(input);
  if (flavour) return new TextDecoder(flavour).decode(input);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(input);
  } catch {
    const text = new TextDecoder("latin1").decode(input).replace(/^ï»¿/, "");
    return text.replace(/[\x85-\x97]/g, (mark) => WINDOWS_PUNCTUATION[mark] ?? mark);
  }
}
