import { useRef } from "preact/hooks";
import { useWidth } from "../ui/hooks";
import { pieceColour, SeatPiece, Shape } from "../ui/Piece";
import { useKit } from "../words/kit";
import { t } from "../words/language";

const [LEFT, TOP, BOTTOM, RIGHT] = [62, 14, 28, 16];

interface Props {
  /** Each point has a value for every seat. */
  points: { round: number; values: number[] }[];
  label: string;
  axisText: (value: number) => string;
  /** Numbered in their order. */
  marks?: { round: number; value: number }[];
}

/** A line for each player, round by round. */
export function Chart({ points, label, axisText, marks = [] }: Props) {
  const kit = useKit();
  // Drawn at its own size, so that its text is the same on every screen.
  const figure = useRef<HTMLElement>(null);
  const width = Math.max(200, useWidth(figure));
  const height = width < 400 ? 220 : 260;
  const names = kit.seats.map((_, seat) => kit.name(seat));
  const rounds = Math.max(2, points.at(-1)?.round ?? 0);
  const most = Math.max(1, ...points.map((point) => Math.max(...point.values)));
  const step = roundStep(most / 4);
  const top = Math.ceil(most / step) * step;
  const x = (round: number) => LEFT + ((round - 1) / (rounds - 1)) * (width - LEFT - RIGHT);
  const y = (amount: number) => height - BOTTOM - (amount / top) * (height - TOP - BOTTOM);
  const roundStepSize = Math.max(1, roundStep(rounds / 6));
  return (
    <figure ref={figure} class="stack">
      <svg
        viewBox={`0 0 ${width} ${height}`}
        font-size="12"
        fill="var(--soft)"
        role="img"
        aria-label={label}
      >
        {multiples(step, 0, top).map((amount) => (
          <g key={amount}>
            <path d={`M${LEFT} ${y(amount)}H${width - RIGHT}`} stroke="var(--line)" />
            <text x={LEFT - 8} y={y(amount) + 4} text-anchor="end">
              {axisText(amount)}
            </text>
          </g>
        ))}
        {multiples(roundStepSize, roundStepSize, rounds - 1).map((round) => (
          <text key={round} x={x(round)} y={height - 6} text-anchor="middle">
            {round}
          </text>
        ))}
        <text x={LEFT - 8} y={height - 6} text-anchor="end">
          {t("Round", "Runde")}
        </text>
        {names.map((_, seat) => {
          // A bankrupt's line ends where it reaches nothing.
          const alive = points.findLastIndex((point) => point.values[seat]);
          const line = points
            .slice(0, alive + 2)
            .map((point) => `${x(point.round)} ${y(point.values[seat] ?? 0)}`);
          return (
            <g key={seat}>
              <polyline
                points={line.join(" ")}
                fill="none"
                stroke={pieceColour(kit.piece(seat))}
                stroke-width="2.6"
                stroke-linejoin="round"
              />
              <g transform={`translate(${line.at(-1) ?? "0"}) scale(0.8)`}>
                <Shape piece={kit.piece(seat)} />
              </g>
            </g>
          );
        })}
        {marks.map(({ round, value }, index) => (
          <g key={index} transform={`translate(${x(round)} ${y(value)})`}>
            <circle r="9" fill="var(--ink)" stroke="var(--paper)" stroke-width="2" />
            <text y="4" text-anchor="middle" font-weight="700" fill="var(--paper)">
              {index + 1}
            </text>
          </g>
        ))}
      </svg>
      <figcaption class="row wrap">
        {names.map((name, seat) => (
          <span key={seat} class="row soft">
            <SeatPiece seat={seat} size={16} />
            <span class="cut">{name}</span>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

/** The nearest 1, 2 or 5 times a power of ten that is at least `size`. */
function roundStep(size: number): number {
  const power = 10 ** Math.floor(Math.log10(size));
  return power * ([1, 2, 5].find((factor) => factor * power >= size) ?? 10);
}

function multiples(step: number, from: number, to: number): number[] {
  return Array.from(
    { length: Math.max(0, Math.floor((to - from) / step) + 1) },
    (_, index) => from + index * step,
  );
}
