/** A growing list of 32-bit integers, at a fraction of an array's memory and with no work for the collector. */
export class IntList {
  items = new Int32Array(64);
  length = 0;

  push(value: number): void {
    if (this.length === this.items.length) {
      const larger = new Int32Array(this.length + (this.length >> 1));
      larger.set(this.items);
      this.items = larger;
    }
    this.items[this.length++] = value;
  }

  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }
}

/** Items grouped by key: those with key `k` are `members[first[k]]` up to, but without, `members[first[k + 1]]`. */
export interface Groups {
  readonly first: Int32Array;
  readonly members: Int32Array;
}

/** Groups the indices of `keys` by their value, which is below `keyCount`. Negative keys are left out. */
export function groupByKey(keys: Int32Array, keyCount: number): Groups {
  const first = new Int32Array(keyCount + 1);
  for (let index = 0; index < keys.length; index++) if (keys[index] >= 0) first[keys[index] + 1]++;
  for (let key = 0; key < keyCount; key++) first[key + 1] += first[key];
  const cursor = first.slice();
  const members = new Int32Array(first[keyCount]);
  for (let index = 0; index < keys.length; index++) if (keys[index] >= 0) members[cursor[keys[index]]++] = index;
  return { first, members };
}

export function membersOf({ first, members }: Groups, key: number): Int32Array {
  return members.subarray(first[key], first[key + 1]);
}

export function countBits(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
