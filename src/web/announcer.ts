import { once } from "../base/once.js";

/** A screen reader has read the older ones long since. */
const MOST_KEPT = 30;

/** Makes the place where `announce` speaks. It is not seen, and has to be on the page before its first words. */
export const spokenLog = once(() => {
  const log = Object.assign(document.createElement("div"), { className: "spoken", role: "log", ariaLive: "polite" });
  return document.body.appendChild(log);
});

/** Has a screen reader say something, after what it is saying now. */
export function announce(text: string): void {
  const log = spokenLog();
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.childElementCount > MOST_KEPT) log.firstElementChild?.remove();
}
