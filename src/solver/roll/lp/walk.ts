import type { Link } from "./skeleton.js";

/**
 * Strings a flow's links into one walk from the start, by Hierholzer's method: go on until stuck, and splice in the
 * detours while backing up. For a whole-number flow that is its route. For a fractional one, taking the fullest
 * link first, it is a good guess at the order.
 */
export function walkOf(links: readonly Link[], usage: Float64Array): Link[] {
  const leaving = new Map<number, { link: Link; weight: number }[]>();
  links.forEach((link, index) => {
    for (let weight = usage[index]; weight > 0.3; weight--) {
      leaving.set(
        link.from,
        [...(leaving.get(link.from) ?? []), { link, weight }].sort((a, b) => a.weight - b.weight),
      );
    }
  });
  const walk: Link[] = [];
  const open: Link[] = [];
  for (;;) {
    const next = leaving.get(open.at(-1)?.to ?? 0)?.pop()?.link;
    if (next) open.push(next);
    else if (open.length > 0) walk.push(open.pop() as Link);
    else return walk.reverse();
  }
}
