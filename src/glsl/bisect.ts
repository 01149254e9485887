/** The index of the last item that passes, or -1, where all that pass come first. */
export function lastPassing<Item>(items: Item[], passes: (item: Item, index: number) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle], middle)) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
