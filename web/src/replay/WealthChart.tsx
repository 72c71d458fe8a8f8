import type { GameRecord } from "../api/types";
import { useKit } from "../words/kit";
import { t } from "../words/language";
import { Chart } from "./Chart";
import { standing } from "./record";

export function WealthChart({ record }: { record: GameRecord }) {
  const kit = useKit();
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
  const peaks = record.players.map(
    (name, seat) =>
      `${name} ${kit.money(Math.max(0, ...points.map((point) => point.wealth[seat] ?? 0)))}`,
  );
  return (
    <Chart
      points={points.map(({ round, wealth }) => ({ round, values: wealth }))}
      label={t(`Greatest wealth: ${peaks.join(", ")}`, `Største formue: ${peaks.join(", ")}`)}
      axisText={kit.figure}
    />
  );
}
