/** The width of a text at font size 1. */
export type Measure = (text: string) => number;

export const LINE_HEIGHT = 1.06;

// Norwegian names are compounds, which read best when broken between their parts.
export const ENDINGS =
  /(veien|vegen|gata|gaten|gate|plassen|torget|stasjon|skatt|verket|verk|loftet|smia|brua|bua|børsen|gondolen|ekspressen|mesterskap|berget|henget|hogger|fjell|banken|bank|skole|park|stall|laget|senter)$/i;
const VOWEL = /[aeiouyæøåáäöéü]/i;

/** Lines and a font size that fit the box: wrapped first, then hyphenated, shrunk, and cut. */
export function fitText(
  text: string,
  width: number,
  height: number,
  { largest, smallest }: { largest: number; smallest: number },
  measure: Measure,
) {
  for (let size = Math.max(largest, smallest); ; size = Math.max(size * 0.95, smallest)) {
    const mayBreakAnywhere = size < largest * 0.74 || size === smallest;
    const fits = (line: string) => measure(line) * size <= width;
    const parts = text.split(/\s+/).flatMap((word) => breakWord(word, fits, mayBreakAnywhere));
    const lines = wrap(parts, fits);
    const isInside = lines.every(fits) && lines.length * size * LINE_HEIGHT <= height;
    if (isInside) return { lines, size };
    if (size === smallest) return { lines: cut(lines, height / (size * LINE_HEIGHT), fits), size };
  }
}

function cut(lines: string[], most: number, fits: (line: string) => boolean): string[] {
  return lines.slice(0, Math.max(1, most)).map((line, index, kept) => {
    if (fits(line) && (index < kept.length - 1 || kept.length === lines.length)) return line;
    const letters = Array.from(line.replace(/-$/, ""));
    while (letters.length && !fits(`${letters.join("")}…`)) letters.pop();
    return `${letters.join("")}…`;
  });
}

function breakWord(word: string, fits: (line: string) => boolean, anywhere: boolean): string[] {
  if (fits(word) || word.length < 6) return [word];
  const mark = word.slice(1, -1).search(/[-/]/) + 2;
  const ending = word.search(ENDINGS);
  const at = mark > 1 ? mark : ending > 2 ? ending : anywhere ? syllable(word) : 0;
  if (!at) return [word];
  const head = word.slice(0, at) + (at === mark ? "" : "-");
  return [
    ...(fits(head) || !anywhere ? [head] : breakWord(head, fits, true)),
    ...breakWord(word.slice(at), fits, anywhere),
  ];
}

/** The start of the syllable nearest the middle. */
function syllable(word: string): number {
  const middle = Math.floor(word.length / 2);
  for (const offset of [0, 1, -1, 2, -2]) {
    const at = middle + offset;
    if (at > 1 && !VOWEL.test(word.charAt(at)) && VOWEL.test(word.charAt(at + 1))) return at;
  }
  return middle;
}

function wrap(parts: string[], fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const part of parts) {
    const last = lines.at(-1);
    if (last && !/\S[-/]$/.test(last) && fits(`${last} ${part}`))
      lines[lines.length - 1] = `${last} ${part}`;
    else lines.push(part);
  }
  return lines;
}
