/** Each old species' new index, or -1. A new name in the place of one that has gone is a renaming. */
export function successors(before: readonly string[], after: readonly string[]): number[] {
  return before.map((name, index) => {
    if (after.includes(name)) return after.indexOf(name);
    return before.length === after.length && !before.includes(after[index]) ? index : -1;
  });
}
