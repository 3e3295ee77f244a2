import { stripVTControlCharacters } from "node:util";
import { displayWidth } from "../../base/width.js";

/**
 * The columns that text with colour codes takes. The build gives Ink this in place of `string-width`, whose patterns
 * for emoji take a sixth of the time to the first frame just to compile.
 */
export default function styledWidth(text: string): number {
  return displayWidth(text.includes("\x1b") ? stripVTControlCharacters(text) : text);
}
