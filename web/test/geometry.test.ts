import { describe, expect, test } from "vitest";
import { type Box, depthOf, layOut, SIZE, split, spots, standingRoom } from "../src/board/geometry";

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

describe.each(COUNTS)("a board of %d squares", (count) => {
  const cells = layOut(count);

  test("is one unbroken ring, clockwise from the lower right corner", () => {
    const depth = depthOf(count);
    expect(cells).toHaveLength(count);
    expect(cells[0]).toMatchObject({ x: SIZE - depth, y: SIZE - depth, isCorner: true });
    expect(cells[1]).toMatchObject({ side: "bottom", y: SIZE - depth });
    expect(cells.filter((cell) => cell.isCorner)).toHaveLength(4);
    expect(cells.every((cell, at) => adjoins(cell, cells[(at + 1) % count] as Box))).toBe(true);
    expect(anyOverlap(cells)).toBe(false);
    const area = cells.reduce((sum, cell) => sum + cell.width * cell.height, 0);
    expect(area).toBeCloseTo(SIZE ** 2 - (SIZE - 2 * depth) ** 2);
  });

  test("shows up to eight tokens on any square, clear of each other and of the buildings", () => {
    const faults = cells.flatMap((cell, square) =>
      [1, 2, 3, 4, 5, 6, 7, 8].flatMap((tokens) => {
        const boxes = spots(standingRoom(cell, tokens), tokens).map(({ x, y, size }) => ({
          x: x - size / 2,
          y: y - size / 2,
          width: size,
          height: size,
        }));
        const room = cell.isCorner ? cell : split(cell).body;
        const isSound =
          boxes.length === tokens &&
          !anyOverlap(boxes) &&
          boxes.every((box) => isInside(box, room) && box.width >= 16);
        return isSound ? [] : [{ square, tokens }];
      }),
    );
    expect(faults).toEqual([]);
  });
});
