import type { Schemas } from "../../api/types";
import { t } from "../../words/language";

/** Segments a to g, clockwise from the top, with g in the middle. */
const SEGMENTS = [
  "M5 0H31L25 6H11Z",
  "M36 2V29L30 25V8Z",
  "M36 33V60L30 54V37Z",
  "M5 62H31L25 56H11Z",
  "M0 33V60L6 54V37Z",
  "M0 2V29L6 25V8Z",
  "M4 31L9 28H27L32 31L27 34H9Z",
];
const LIT: Record<string, string> = {
  0: "012345",
  1: "12",
  2: "01346",
  3: "01236",
  4: "1256",
  5: "02356",
  6: "023456",
  7: "012",
  8: "0123456",
  9: "012356",
  E: "03456",
  r: "46",
};

export function Display({ unit }: { unit: Schemas["UnitView"] }) {
  const { display, card, has_pool } = unit;
  const isAwake = display !== "";
  const digits: string[] = display.match(/[\dEr]\.?/g) ?? [];
  const places = [...Array(Math.max(0, 5 - digits.length)).fill(""), ...digits];
  const lit = (on: unknown) => (isAwake && on ? "lit" : "");
  const spoken = [
    card && isAwake && t(`Card ${card}`, `Kort ${card}`),
    display || t("Asleep", "I dvale"),
  ];
  return (
    <output class="lcd" data-display={display} data-awake={isAwake}>
      <span class="unseen">{spoken.filter(Boolean).join(": ")}</span>
      <svg viewBox="0 0 300 108" aria-hidden="true">
        {[1, 2, 3, 4].map((number) => (
          <g
            key={number}
            class={lit(number === card)}
            transform={`translate(${number * 28 - 18} 6)`}
          >
            <rect width="23" height="17" rx="3" />
            <text x="11.5" y="13.5" class="cutout">
              {number}
            </text>
          </g>
        ))}
        <text x="262" y="20" class={lit(has_pool)} font-size="14">
          {t("POOL", "PULJE")}
        </text>
        {places.map((digit, place) => (
          <g key={place} transform={`translate(${16 + place * 50} 36) skewX(-5)`}>
            <g transform="scale(0.9 1)">
              {SEGMENTS.map((segment, index) => (
                <path
                  key={segment}
                  d={segment}
                  class={lit(LIT[digit[0]]?.includes(String(index)))}
                />
              ))}
            </g>
            <circle cx="41.2" cy="60" r="4.2" class={lit(digit.endsWith("."))} />
          </g>
        ))}
        {["K", "M"].map((suffix, row) => (
          <text
            key={suffix}
            x="278"
            y={62 + row * 34}
            font-size="31"
            class={lit(display.endsWith(suffix))}
          >
            {suffix}
          </text>
        ))}
      </svg>
    </output>
  );
}
