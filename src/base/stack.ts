/** An immutable stack: pushing shares everything beneath, so old states stay valid at no cost. */
export type Stack<T> = { readonly top: T; readonly rest: Stack<T> } | undefined;

export function push<T>(stack: Stack<T>, top: T): Stack<T> {
  return { top, rest: stack };
}

/** Oldest first. */
export function itemsOf<T>(stack: Stack<T>): T[] {
  const items: T[] = [];
  for (let cell = stack; cell; cell = cell.rest) items.push(cell.top);
  return items.reverse();
}
