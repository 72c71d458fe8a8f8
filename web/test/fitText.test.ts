import { expect, test } from "vitest";
import { fitText, LINE_HEIGHT } from "../src/board/fitText";

// Each letter is half as wide as it is high, so at size 16 a box 80 wide takes ten.
const measure = (text: string) => text.length / 2;
const fit = (text: string, width = 80, height = 60) =>
  fitText(text, width, height, { largest: 16, smallest: 0.5 }, measure);

test.each([
  ["Slemdal", ["Slemdal"]],
  ["Karl Johans gate", ["Karl Johans", "gate"]],
  ["Trondheimsveien", ["Trondheims-", "veien"]],
  ["Harstad/Narvik", ["Harstad/", "Narvik"]],
  ["Nord-Trøndelag", ["Nord-", "Trøndelag"]],
])("%s breaks where a reader would break it", (text, lines) => {
  expect(fit(text, 88, 60)).toEqual({ lines, size: 16 });
});

test("a word that is a little too long shrinks and stays whole", () => {
  const { lines, size } = fit("Pilestredet");
  expect(lines).toEqual(["Pilestredet"]);
  expect(size).toBeLessThan(16);
  expect(size).toBeGreaterThan(13);
});

test.each([
  "W".repeat(60),
  "Guovdageainnu márkanbáikki ođđa skuvlageaidnu",
  "a b c d e f g h i j k l m n o p q r s t u v w x y z",
  "--//--//--//--//",
  "",
])("%j stays inside any box and loses no letter", (text) => {
  const letters = (words: string) => words.replace(/[\s-]/g, "");
  for (const width of [20, 32, 72, 130]) {
    for (const height of [12, 40, 90]) {
      const { lines, size } = fit(text, width, height);
      expect(Math.max(...lines.map(measure)) * size).toBeLessThanOrEqual(width);
      expect(lines.length * size * LINE_HEIGHT).toBeLessThanOrEqual(height);
      expect(letters(lines.join(""))).toBe(letters(text));
    }
  }
});

test("with a smallest size, a name is broken and then cut, and is never made smaller", () => {
  const fit = (text: string) => fitText(text, 70, 30, { largest: 16, smallest: 14 }, measure);
  expect(fit("Kommunikasjon")).toEqual({ lines: ["Kommuni-", "kasjon"], size: 14 });
  expect(fit("En to tre fire fem seks sju")).toEqual({
    lines: ["En to tre", "fire fem…"],
    size: 14,
  });
});
