/** A seeded source of randomness in 32-bit integer arithmetic, so a seed repeats on every machine. */
export class Random {
  private state = 0x811c9dc5;

  constructor(seed: string | number) {
    for (const character of String(seed)) {
      this.state = Math.imul(this.state ^ (character.codePointAt(0) ?? 0), 0x01000193);
    }
  }

  /** In [0, 1): a counter, stirred by multiplications and shifts. */
  fraction(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }

  /** Shuffles in place. */
  shuffle<T>(items: T[]): T[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const moved = items[last];
      items[last] = items[other];
      items[other] = moved;
    }
    return items;
  }
}
