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

/** How far the squares reach in from the edge. */
export function depthOf(count: number): number {
  return count > 48 ? 122 : count < 32 ? 156 : 138;
}

/** Where each square lies. If the sides cannot be equal, opposite ones are kept so if possible. */
export function layOut(count: number): Cell[] {
  const depth = depthOf(count);
  const far = SIZE - depth;
  const extraFirst = [0, 2, 1, 3];
  return SIDES.flatMap((side, index) => {
    const between = Math.floor(count / 4) - 1 + (extraFirst.indexOf(index) < count % 4 ? 1 : 0);
    const step = (SIZE - 2 * depth) / between;
    return Array.from({ length: between + 1 }, (_, place) => {
      const length = place === 0 ? depth : step;
      const along = place === 0 ? 0 : depth + (place - 1) * step;
      const back = SIZE - along - length;
      const boxes: Record<Side, Box> = {
        bottom: { x: back, y: far, width: length, height: depth },
        left: { x: 0, y: back, width: depth, height: length },
        top: { x: along, y: 0, width: length, height: depth },
        right: { x: far, y: along, width: depth, height: length },
      };
      return { ...boxes[side], side, isCorner: place === 0 };
    });
  });
}

export const BAND = 25;

/** A square's coloured band faces the middle, and its body is the rest. */
export function split(cell: Cell): { band: Box; body: Box } {
  const { x, y, width, height } = cell;
  switch (cell.side) {
    case "bottom":
      return {
        band: { x, y, width, height: BAND },
        body: { x, y: y + BAND, width, height: height - BAND },
      };
    case "top":
      return {
        band: { x, y: y + height - BAND, width, height: BAND },
        body: { x, y, width, height: height - BAND },
      };
    case "left":
      return {
        band: { x: x + width - BAND, y, width: BAND, height },
        body: { x, y, width: width - BAND, height },
      };
    case "right":
      return {
        band: { x, y, width: BAND, height },
        body: { x: x + BAND, y, width: width - BAND, height },
      };
  }
}

export function middle(box: Box): { x: number; y: number } {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Room for `count` tokens inside a box, none covering another. */
export function spots(box: Box, count: number): { x: number; y: number; size: number }[] {
  const fit = (columns: number) =>
    Math.min(box.width / columns, box.height / Math.ceil(count / columns), 52);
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

/** Tokens keep clear of the band with its buildings, and of the price unless they are many. */
export function standingRoom(cell: Cell, count: number): Box {
  const { x, y, width, height } = cell.isCorner ? cell : split(cell).body;
  const kept = cell.isCorner ? (count > 3 ? 0.7 : 0.55) : count > 2 ? 1 : 0.8;
  return { x: x + 2, y: y + 2, width: width - 4, height: height * kept - 4 };
}
