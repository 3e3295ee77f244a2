/**
 * What Windows-1252 has from 0x80 to 0x9F, where Latin-1 has control codes; five places are unused. Some versions of
 * Node decode the one as the other.
 */
const WINDOWS_EXTRAS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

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
    return text.replace(/[\x80-\x9f]/g, (code) => WINDOWS_EXTRAS[code.charCodeAt(0) - 0x80]);
  }
}
