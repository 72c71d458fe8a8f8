import type { Square } from "../api/types";
import { type Data, isPart, isSame, type Path } from "./paths";

export type Winner = "mine" | "theirs";

/** Lists of names, where each side's comings and goings can be joined. */
const NAME_LISTS = ["filled", "locked", "ids"];
/** What makes sense only as a whole. */
const WHOLES = ["order", "prices", "rows"];

/**
 * Both sides' changes since `base`. Where they have changed the same thing, the winner's stands,
 * and the place is among the `clashes`.
 */
export function merged(base: Data, mine: Data, theirs: Data, winner: Winner = "mine") {
  const clashes: Path[] = [];
  if (isSame(base, theirs)) return { data: mine, clashes };
  if (isSame(base, mine)) return { data: theirs, clashes };

  function merge(was: unknown, one: unknown, other: unknown, path: Path): unknown {
    if (isSame(one, other) || isSame(was, other)) return one;
    if (isSame(was, one)) return other;
    const name = String(path.at(-1));
    if (Array.isArray(was) && Array.isArray(one) && Array.isArray(other)) {
      if (NAME_LISTS.includes(name))
        return [...new Set([...one, ...other])].filter(
          (it) => !was.includes(it) || (one.includes(it) && other.includes(it)),
        );
      if (!WHOLES.includes(name) && was.length === one.length && was.length === other.length)
        return was.map((it, at) => merge(it, one[at], other[at], [...path, at]));
    } else if (isPart(one) && isPart(other) && one.effect === other.effect) {
      const merging = (key: string) =>
        merge(isPart(was) ? was[key] : undefined, one[key], other[key], [...path, key]);
      const fields = Object.keys({ ...one, ...other }).map((key) => [key, merging(key)]);
      if (!WHOLES.includes(name))
        return Object.fromEntries(fields.filter(([, it]) => it !== undefined));
    }
    if (path[0] !== "studio") clashes.push(path);
    return winner === "mine" ? one : other;
  }

  const [was, one, other] = [base, mine, theirs].map((data) => keyed(data, base.squares));
  const both = merge(was, one, other, []) as Keyed;
  return { data: listed(both, [one, other] as Keyed[]), clashes };
}

/** An edition whose squares are known by their place in the base, and not by where they are now. */
interface Keyed {
  order: string[];
  squares: Record<string, unknown>;
  cards: { ids: string[]; by: Record<string, unknown> };
  sets: { ids: string[]; by: Record<string, unknown> };
}

function keyed(data: Data, base: Square[]): Keyed {
  const order = keysOf(data.squares, base);
  const byId = (parts: { id: string }[]) => ({
    ids: parts.map(({ id }) => id),
    by: Object.fromEntries(parts.map((part) => [part.id, part])),
  });
  return {
    ...data,
    order,
    squares: Object.fromEntries(order.map((key, place) => [key, data.squares[place]])),
    cards: byId(data.cards.map((card) => aimed(card, (place) => order[Number(place)]))),
    sets: byId(data.sets),
  };
}

function listed({ order, ...data }: Keyed, sides: Keyed[]): Data {
  // What one side has removed may be in the order that won.
  const squares = Object.assign({}, ...sides.map((side) => side.squares), data.squares);
  const parts = (name: "cards" | "sets") => data[name].ids.flatMap((id) => data[name].by[id] ?? []);
  return {
    ...data,
    squares: order.map((key) => squares[key]),
    cards: parts("cards").map((card) => aimed(card, (key) => order.indexOf(String(key)))),
    sets: parts("sets"),
  } as unknown as Data;
}

function aimed<T>(card: T, at: (square: unknown) => unknown): T {
  const { square, prices } = card as { square?: unknown; prices?: { square: unknown }[] };
  return {
    ...card,
    ...(square !== undefined && { square: at(square) }),
    ...(prices && { prices: prices.map((one) => ({ ...one, square: at(one.square) })) }),
  };
}

/** A square is known by its name, or if that has changed, by all else that it has. */
function keysOf(squares: Square[], base: Square[]): string[] {
  const free = new Map(base.entries());
  const keys: (string | undefined)[] = [];
  const bare = (square: Square) => ({ ...square, name: null, filled: null });
  const likenesses: ((one: Square, other: Square, isInPlace: boolean) => boolean)[] = [
    (one, other, isInPlace) => isInPlace && isSame(one, other),
    (one, other) => isSame(one, other),
    (one, other) => one.name.nb === other.name.nb,
    (_one, _other, isInPlace) => isInPlace && squares.length === base.length,
    (one, other) => isSame(bare(one), bare(other)),
  ];
  for (const isLike of likenesses) {
    squares.forEach((square, place) => {
      const like = [...free].find(
        ([at, old]) =>
          !keys[place] && old.kind === square.kind && isLike(square, old, at === place),
      );
      if (!like) return;
      free.delete(like[0]);
      keys[place] = String(like[0]);
    });
  }
  return squares.map((square, place) => keys[place] ?? `${place} ${square.name.nb}`);
}
