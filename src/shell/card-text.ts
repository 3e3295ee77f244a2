import { type AfterMilestone, remarksOn } from "../coach/evaluation.js";
import { type Message, say } from "../coach/message.js";
import type { WinCard } from "../coach/win-card.js";
import type { GameMap } from "../grid/map.js";
import { formatStars, MAX_STARS } from "../play/score.js";
import { presentationOf } from "./games/index.js";
export function headlineOf(map: GameMap, { stars }: WinCard): string {
  return ["You win!", presentationOf(map).won, formatStars(stars)].filter(Boolean).join(" ");
}

/** A win's stars and figures, in words. */
export function announceWin(map: GameMap, card: WinCard): Message[] {
  const figures = card.comparisons.map(
    ({ label, value, yardstick }) => `${label}: ${value}${yardstick ? ` (${yardstick})` : ""}`,
  );
  return [say("good", headlineOf(map, card)), say("plain", figures.join("  "))];
}

const AFTER_MILESTONE: AfterMilestone = {
  campaign: "Type generate for new maps, or edit to draw your own.",
  pack: "Type handin and your name to hand it in.",
};

export const remarksInShell = (card: WinCard) => remarksOn(card, AFTER_MILESTONE);

/** The whole card in words, for line mode. */
export function describeCard(map: GameMap, card: WinCard): Message[] {
  const offers = [
    ...(card.stars < MAX_STARS ? ["retry to try again"] : []),
    ...(card.hasNext ? ["next for the next level"] : []),
  ];
  const onward = offers.length > 0 ? [say("quiet", `Type ${offers.join(", or ")}.`)] : [];
  return [...announceWin(map, card), ...remarksInShell(card), ...onward];
}
