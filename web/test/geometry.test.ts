import { describe, expect, test } from "vitest";
import {
  type Box,
  layOut,
  OVERHANG,
  ringOf,
  SIZE,
  shrunk,
  split,
  spots,
  standingRoom,
} from "../src/board/geometry";

const COUNTS = Array.from({ length: 69 }, (_, index) => 12 + index);
const SLACK = 1e-6;

/** How far two boxes overlap along each axis. It is 0 where they touch. */
const shared = (a: Box, b: Box): [number, number] => [
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x),
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y),
];
const overlaps = (a: Box, b: Box) => Math.min(...shared(a, b)) > SLACK;
const adjoins = (a: Box, b: Box) =>
  Math.abs(Math.min(...shared(a, b))) < SLACK && Math.max(...shared(a, b)) > 1;
const isInside = (inner: Box, outer: Box) => {
  const [width, height] = shared(inner, outer);
  return width > inner.width - SLACK && height > inner.height - SLACK;
};
const anyOverlap = (boxes: Box[]) =>
  boxes.some((box, index) => boxes.slice(index + 1).some((other) => overlaps(box, other)));

const BOARDS = COUNTS.flatMap((count) => [false, true].map((isCompact) => ({ count, isCompact })));

describe.each(BOARDS)("a board of $count squares, compact: $isCompact", ({ count, isCompact }) => {
  const ring = ringOf(count, isCompact);
  const cells = layOut(count, ring);

  test("is one unbroken ring inside the lane, clockwise from the lower right corner", () => {
    const far = SIZE - ring.lane - ring.depth;
    expect(cells).toHaveLength(count);
    expect(cells[0]).toMatchObject({ x: far, y: far, isCorner: true });
    expect(cells[1]).toMatchObject({ side: "bottom", y: far });
    expect(cells.filter((cell) => cell.isCorner)).toHaveLength(4);
    expect(cells.every((cell, at) => adjoins(cell, cells[(at + 1) % count] as Box))).toBe(true);
    expect(anyOverlap(cells)).toBe(false);
    const area = cells.reduce((sum, cell) => sum + cell.width * cell.height, 0);
    expect(area).toBeCloseTo((SIZE - 2 * ring.lane) ** 2 - (2 * far - SIZE) ** 2);
  });

  test("shows up to eight tokens on any square, clear of each other, of names and of houses", () => {
    const whole = shrunk({ x: 0, y: 0, width: SIZE, height: SIZE }, -OVERHANG);
    const faults = cells.flatMap((cell, square) =>
      [1, 2, 3, 4, 5, 6, 7, 8].flatMap((tokens) => {
        const boxes = spots(standingRoom(cell, ring, tokens), tokens).map(({ x, y, size }) => ({
          x: x - size / 2,
          y: y - size / 2,
          width: size,
          height: size,
        }));
        const kept = isCompact ? split(cell, 32).band : shrunk(cell, OVERHANG);
        const least = count > 40 ? 11 : 16;
        const isSound =
          boxes.length === tokens &&
          !anyOverlap([...boxes, kept]) &&
          boxes.every((box) => isInside(box, whole) && box.width >= least);
        return isSound ? [] : [{ square, tokens }];
      }),
    );
    expect(faults).toEqual([]);
  });
});
