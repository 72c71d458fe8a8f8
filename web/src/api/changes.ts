/** New values by path, such as `players/0/cash`. */
export type Change = Record<string, unknown>;

/** A copy that shares whatever did not change. Throws if a path leads nowhere. */
export function withChange<T>(before: T, change: Change, separator = "/"): T {
  let after: unknown = before;
  for (const [path, value] of Object.entries(change))
    after = withValue(after, path.split(separator), value);
  return after as T;
}

function withValue(holder: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const hasPlace = Array.isArray(holder) ? key in holder : holder instanceof Object;
  if (!hasPlace) throw new RangeError(`There is no ${key} to change.`);
  const parts = holder as Record<string, unknown>;
  return Object.assign(Array.isArray(holder) ? [...holder] : { ...parts }, {
    [key]: withValue(parts[key], rest, value),
  });
}
