import { attemptAsync } from "../base/problem.js";
import { type GameMap, isOpen } from "../grid/map.js";
import type { Guide } from "../solver/guide.js";

/** Looks for an open puzzle's par while the player is reading it, so that there is a size to aim for. */
export class ParSearch {
  private map?: GameMap;
  private abort = new AbortController();

  constructor(
    private readonly guide: Guide,
    private readonly onFound: () => void,
  ) {}

  /** Another map, or none, ends the search for the last. */
  follow(map: GameMap | undefined): void {
    if (map === this.map) return;
    this.abort.abort();
    [this.map, this.abort] = [map, new AbortController()];
    if (map && isOpen(map)) attemptAsync(() => this.guide.par(map, { signal: this.abort.signal })).then(this.onFound);
  }
}
