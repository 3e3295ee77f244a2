import stringWidth from "string-width";
import { expect, test } from "vitest";
import { displayWidth } from "../../src/base/width.js";

const NAMES = [
  "",
  "ada",
  "★★☆",
  "José",
  "山田",
  "ﾔﾏﾀ",
  "がく",
  "김민수",
  "สมชาย",
  "שָׁלוֹם",
  "🙂",
  "👍🏽",
  "👩‍👩‍👧",
  "❤️",
  "🏳️‍🌈",
  "🤷‍♀️",
  "🇳🇴",
  "1️⃣",
];

test.each(NAMES)("%j is as wide as string-width takes it to be, composed or not", (name) => {
  for (const form of ["NFC", "NFD"]) expect(displayWidth(name.normalize(form))).toBe(stringWidth(name));
});
