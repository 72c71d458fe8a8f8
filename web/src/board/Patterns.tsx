import type { ColourSet } from "../words/kit";

export const MOTIFS = [
  "M0 12L12 0M-3 3L3-3M9 15L15 9",
  "M0 7Q3 2 6 7T12 7",
  "M3 3h.1M9 9h.1",
  "M0 9L6 3L12 9",
  "M6 3V9M3 6H9",
  "M0 6H12",
  "M6 1L11 6L6 11L1 6Z",
  "M6 0V12",
];

/** Each set has a pattern as well as a colour. The page needs these definitions once. */
export function Patterns() {
  return (
    <svg class="unseen" aria-hidden="true">
      {MOTIFS.map((motif, index) => (
        <pattern
          key={motif}
          id={`motif-${index}`}
          width="12"
          height="12"
          patternUnits="userSpaceOnUse"
        >
          <path
            d={motif}
            fill="none"
            stroke="#fff"
            stroke-opacity="0.34"
            stroke-linecap="round"
            stroke-width={index === 2 ? 3.6 : 1.5}
          />
        </pattern>
      ))}
    </svg>
  );
}

export function motifOf(set: ColourSet): string {
  return set.pattern === null ? "none" : `url(#motif-${set.pattern % MOTIFS.length})`;
}

/** A patch of the set's colour and pattern, sized by its class. */
export function Swatch({
  set,
  class: name = "swatch",
}: {
  set: ColourSet | undefined;
  class?: string;
}) {
  if (!set) return null;
  return (
    <svg class={name} aria-hidden="true">
      <rect width="100%" height="100%" fill={set.colour} />
      <rect width="100%" height="100%" fill={motifOf(set)} />
    </svg>
  );
}
