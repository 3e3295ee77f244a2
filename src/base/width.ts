import { eastAsianWidth } from "get-east-asian-width";

/**
 * What is drawn into the character before it: an emoji after a joiner, a skin tone, an accent, an invisible format
 * mark, and the vowel and last consonant of a Korean syllable, which macOS keeps apart in file names.
 */
const TAKES_NO_COLUMN = /\u200d\p{Extended_Pictographic}|[\p{Emoji_Modifier}\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff]/gu;
/** A selector after a narrow symbol asks for it as an emoji, which is wide. */
const WIDENED_SYMBOL = /(?<!\u200d)\p{Emoji}\ufe0f/gu;
const WIDE_STAND_IN = "\u3000";

/** The columns that plain text takes in a terminal. The string-width package agrees, but takes too long to load. */
export function displayWidth(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  let width = 0;
  for (const character of text.replace(WIDENED_SYMBOL, WIDE_STAND_IN).replace(TAKES_NO_COLUMN, "")) {
    width += eastAsianWidth(character.codePointAt(0) ?? 0);
  }
  return width;
}

/** Like `padEnd`, but by columns. */
export function padded(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - displayWidth(text)));
}

/** The text, or as much of it as fits in some columns together with an ellipsis. */
export function cutToWidth(text: string, width: number): string {
  if (displayWidth(text) <= width) return text;
  const characters = [...text.slice(0, 4 * width)];
  while (displayWidth(characters.join("")) >= width) characters.pop();
  return `${characters.join("").trimEnd()}…`;
}
