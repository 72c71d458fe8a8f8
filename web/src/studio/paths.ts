import type { Edition } from "../api/types";

export type Path = (string | number)[];

/** A draft's edition, with what the studio remembers about it. */
export type Data = Edition & { studio?: Record<string, unknown> };

export function valueAt(holder: unknown, path: Path): unknown {
  return path.reduce((part, key) => (part as Record<string, unknown> | undefined)?.[key], holder);
}

/** A copy. `undefined` removes the field. */
export function withValue<T>(holder: T, [key, ...rest]: Path, value: unknown): T {
  if (key === undefined) return value as T;
  if (Array.isArray(holder))
    return holder.with(Number(key), withValue(holder[Number(key)], rest, value)) as T;
  const { [key]: old, ...others } = (holder ?? {}) as Record<string, unknown>;
  const next = withValue(old, rest, value);
  return (next === undefined ? others : { ...holder, [key]: next }) as T;
}

/** The part that holds a field's `filled` and `locked` marks, and the field's name there. */
export function markOf(path: Path): [Path, string] {
  const depth = path[0] === "figures" ? 1 : 2;
  return [path.slice(0, depth), String(path[depth])];
}

export function isWithin(path: Path, outer: Path): boolean {
  return outer.every((key, index) => path[index] === key);
}

export function isPart(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

export function isSame(one: unknown, other: unknown): boolean {
  if (Object.is(one, other)) return true;
  if (!isPart(one) || !isPart(other)) return false;
  return Object.keys({ ...one, ...other }).every((key) => isSame(one[key], other[key]));
}

/** Tells whether something was made from the edition as it is now. */
export function stampOf({ studio: _notes, ...edition }: Data): number {
  let stamp = 0;
  for (const letter of JSON.stringify(edition))
    stamp = (Math.imul(stamp, 31) + letter.charCodeAt(0)) | 0;
  return stamp;
}
