/** The item at an index that is known to be in the list. */
export function at<T>(list: ArrayLike<T>, index: number): T {
  const item = list[index];
  if (item === undefined) throw new RangeError(`no item ${String(index)} in a list of ${String(list.length)}`);
  return item;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** The first of the items that cost least. One that costs `Infinity` is never chosen. */
export function minBy<T>(items: Iterable<T>, cost: (item: T) => number): T | undefined {
  let best: T | undefined;
  let least = Infinity;
  for (const item of items) {
    const price = cost(item);
    if (price < least) [best, least] = [item, price];
  }
  return best;
}

/** Works a function out once for each object, for as long as that object lives. */
export function memoize<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, { value: Value }>();
  return (key) => {
    const entry = known.get(key) ?? { value: compute(key) };
    known.set(key, entry);
    return entry.value;
  };
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

/** The remainder that is never negative. */
export function modulo(value: number, period: number): number {
  return ((value % period) + period) % period;
}

/** Those items that collide with none that comes earlier. */
export function withoutCollisions<T>(items: readonly T[], collide: (one: T, other: T) => boolean): T[] {
  const kept: T[] = [];
  for (const item of items) if (!kept.some((other) => collide(item, other))) kept.push(item);
  return kept;
}
