export const NO_SUBSET = -1;

/** Counts down through the subsets of `mask`, from itself to the empty one: subtracting 1 borrows across the other bits. */
export function nextSmallerSubset(subset: number, mask: number): number {
  return subset === 0 ? NO_SUBSET : (subset - 1) & mask;
}
