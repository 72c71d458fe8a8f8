import type { GameRecord } from "../api/types";
import { useMedia } from "../ui/hooks";
import { pieceColour, SeatPiece, Shape } from "../ui/Piece";
import { useKit } from "../words/kit";
import { t } from "../words/language";
import { standing } from "./record";

const [LEFT, TOP, BOTTOM, RIGHT] = [62, 14, 28, 16];

export function WealthChart({ record }: { record: GameRecord }) {
  const kit = useKit();
  const [width, height] = useMedia("(max-width: 699px)") ? [340, 230] : [600, 290];
  const points: { round: number; wealth: number[] }[] = [];
  for (const event of standing(record).flatMap((entry) => entry.events)) {
    const last = points.at(-1)?.round ?? 0;
    if (event.type === "turn_started" && event.round > last) points.push(event);
    if (event.type === "game_ended") {
      const wealth = event.result.wealth.map((lines) =>
        lines.reduce((sum, line) => sum + line.amount, 0),
      );
      points.push({ round: last + 1, wealth });
    }
  }
  const rounds = Math.max(2, points.at(-1)?.round ?? 0);
  const most = Math.max(1, ...points.map((point) => Math.max(...point.wealth)));
  const step = roundStep(most / 4);
  const top = Math.ceil(most / step) * step;
  const x = (round: number) => LEFT + ((round - 1) / (rounds - 1)) * (width - LEFT - RIGHT);
  const y = (amount: number) => height - BOTTOM - (amount / top) * (height - TOP - BOTTOM);
  const roundStepSize = Math.max(1, roundStep(rounds / 6));
  const peaks = record.players.map(
    (name, seat) =>
      `${name} ${kit.money(Math.max(0, ...points.map((point) => point.wealth[seat] ?? 0)))}`,
  );
  return (
    <figure class="stack">
      <svg
        viewBox={`0 0 ${width} ${height}`}
        font-size="12"
        fill="var(--soft)"
        role="img"
        aria-label={t(
          `Greatest wealth: ${peaks.join(", ")}`,
          `Største formue: ${peaks.join(", ")}`,
        )}
      >
        {multiples(step, 0, top).map((amount) => (
          <g key={amount}>
            <path d={`M${LEFT} ${y(amount)}H${width - RIGHT}`} stroke="var(--line)" />
            <text x={LEFT - 8} y={y(amount) + 4} text-anchor="end">
              {kit.figure(amount)}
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
        {record.players.map((_, seat) => {
          // A bankrupt's line ends where it reaches nothing.
          const alive = points.findLastIndex((point) => point.wealth[seat]);
          const line = points
            .slice(0, alive + 2)
            .map((point) => `${x(point.round)} ${y(point.wealth[seat] ?? 0)}`);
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
      </svg>
      <figcaption class="row wrap">
        {record.players.map((name, seat) => (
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
