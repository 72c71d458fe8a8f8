/** The board is a square of this size, with the start in its lower right corner. */
export const SIZE = 1000;

export type Side = "bottom" | "left" | "top" | "right";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Cell extends Box {
  side: Side;
  isCorner: boolean;
}

const SIDES: Side[] = ["bottom", "left", "top", "right"];

/** The tokens' lane runs round the outside, and the squares reach `depth` in from it. */
export interface Ring {
  lane: number;
  depth: number;
  /** A phone's board has no room for names. */
  isCompact: boolean;
}

export function ringOf(count: number, isCompact: boolean): Ring {
  const depth = count > 48 ? 116 : count < 32 ? 146 : 130;
  return isCompact ? { lane: 58, depth: 100, isCompact } : { lane: 34, depth, isCompact };
}

/** Where each square lies. If the sides cannot be equal, opposite ones are kept so if possible. */
export function layOut(count: number, { lane, depth }: Ring): Cell[] {
  const far = SIZE - lane - depth;
  const extraFirst = [0, 2, 1, 3];
  return SIDES.flatMap((side, index) => {
    const between = Math.floor(count / 4) - 1 + (extraFirst.indexOf(index) < count % 4 ? 1 : 0);
    const step = (far - lane - depth) / between;
    return Array.from({ length: between + 1 }, (_, place) => {
      const length = place === 0 ? depth : step;
      const along = lane + (place === 0 ? 0 : depth + (place - 1) * step);
      const back = SIZE - along - length;
      const boxes: Record<Side, Box> = {
        bottom: { x: back, y: far, width: length, height: depth },
        left: { x: lane, y: back, width: depth, height: length },
        top: { x: along, y: lane, width: length, height: depth },
        right: { x: far, y: along, width: depth, height: length },
      };
      return { ...boxes[side], side, isCorner: place === 0 };
    });
  });
}

/** The stretch of a square from `from` to `to`, counted inwards from its outer edge. */
export function slice({ x, y, width, height, side }: Cell, from: number, to: number): Box {
  const thickness = to - from;
  const boxes: Record<Side, Box> = {
    bottom: { x, y: y + height - to, width, height: thickness },
    left: { x: x + from, y, width: thickness, height },
    top: { x, y: y + from, width, height: thickness },
    right: { x: x + width - to, y, width: thickness, height },
  };
  return boxes[side];
}

export function isUpright({ side }: Cell): boolean {
  return side === "bottom" || side === "top";
}

export function depthOf(cell: Cell): number {
  return isUpright(cell) ? cell.height : cell.width;
}

/** A square's coloured band faces the middle, and its body is the rest. */
export function split(cell: Cell, band = 24): { band: Box; body: Box } {
  const depth = depthOf(cell);
  return { band: slice(cell, depth - band, depth), body: slice(cell, 0, depth - band) };
}

export function shrunk({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

export function middle(box: Box): { x: number; y: number } {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

const LARGEST_TOKEN = 72;

/** Room for `count` tokens inside a box, none covering another. */
export function spots(box: Box, count: number): { x: number; y: number; size: number }[] {
  const fit = (columns: number) =>
    Math.min(box.width / columns, box.height / Math.ceil(count / columns), LARGEST_TOKEN);
  const options = Array.from({ length: count }, (_, index) => count - index);
  const columns = options.reduce((best, next) => (fit(next) > fit(best) ? next : best));
  const size = fit(columns);
  const rows = Math.ceil(count / columns);
  const centre = middle(box);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    return {
      x: centre.x + ((index % columns) - (inRow - 1) / 2) * size,
      y: centre.y + (row - (rows - 1) / 2) * size,
      size,
    };
  });
}

/** A little of a token may hang over the rim, and over the square's margin. */
export const OVERHANG = 5;

/** Tokens stand in the lane, where they cover no name. With no names, a crowd spills inwards. */
export function standingRoom(cell: Cell, { lane, depth, isCompact }: Ring, count: number): Box {
  const spill = isCompact && count > (cell.isCorner ? 2 : 1) ? depth * (count > 2 ? 0.62 : 0.3) : 0;
  return slice(cell, -lane - OVERHANG, OVERHANG + spill);
}
