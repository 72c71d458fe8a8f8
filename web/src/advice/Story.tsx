import type { GameEvent, GameRecord, Schemas } from "../api/types";
import { Chart } from "../replay/Chart";
import { useSession } from "../table/session";
import { useAnswer } from "../ui/hooks";
import { lineOf } from "../words/events";
import { type Kit, useKit } from "../words/kit";
import { t } from "../words/language";
import { isStartMoney } from "../words/log";
import { percent } from "./words";

/** How the chances of winning went, and what turned them. */
export function Story({ record }: { record: GameRecord }) {
  const session = useSession();
  const kit = useKit();
  const story = useAnswer(() => session.story(), session.id).value;
  if (!story) return null;
  const title = t("The chance of winning", "Vinnersjansene");
  const turns = story.turning_points;
  return (
    <div class="reckoning" data-story>
      <section class="sheet stack">
        <h2>{t("Turning points", "Vendepunkter")}</h2>
        {turns.length === 0 && (
          <p class="soft">
            {t("No single moment turned this game.", "Ingen enkelthendelse snudde dette spillet.")}
          </p>
        )}
        <ol class="lines">
          {turns.map((turn, index) => {
            const [who, from, to, round] = [
              kit.name(turn.seat),
              percent(turn.before),
              percent(turn.after),
              Math.floor(turn.round),
            ];
            const events = record.entries[turn.decisive]?.events ?? [];
            return (
              <li key={turn.first}>
                <b>{index + 1}.</b>{" "}
                <span class="badge">
                  {turn.cause === "luck" ? t("Luck", "Tilfeldig") : t("Decision", "Valg")}
                </span>{" "}
                {gist(kit, events, turn.seat)}
                <p class="soft">
                  {t(
                    `Round ${round}: ${who} goes from ${from} to ${to}`,
                    `Runde ${round}: ${who} går fra ${from} til ${to}`,
                  )}
                </p>
              </li>
            );
          })}
        </ol>
      </section>
      <section class="sheet stack">
        <h2>{title}</h2>
        <Chart
          points={story.points.map(({ round, chances }) => ({
            round,
            values: chances.map((chance) => 100 * chance),
          }))}
          marks={turns.map(({ round, after }) => ({ round, value: 100 * after }))}
          label={title}
          axisText={(value) => percent(value / 100)}
        />
      </section>
    </div>
  );
}

/** The one or two lines that say most about the move that turned the seat's chance. */
function gist(kit: Kit, events: GameEvent[], seat: number): string {
  const only = (...types: GameEvent["type"][]) => events.filter(({ type }) => types.includes(type));
  const traded = events.flatMap((event): GameEvent[] =>
    event.type === "offer_closed" && event.outcome === "accepted"
      ? [{ type: "offer_made", offer: event.offer }, event]
      : [],
  );
  const payments = events
    .filter((event): event is Schemas["Paid"] => event.type === "paid" && !isStartMoney(event))
    .toSorted((a, b) => b.amount - a.amount);
  const own = payments.filter(({ payer, payee }) => payer === seat || payee === seat);
  const landing = only("moved").slice(-1);
  const setbacks = only("resigned", "debt_opened", "bankrupt", "jailed").slice(0, 1);
  const told =
    [
      traded,
      setbacks.length ? [...landing, ...setbacks] : [],
      [...only("card_drawn").slice(-1), ...[...own, ...payments].slice(0, 1)],
      landing,
      events.slice(0, 1),
    ].find((some) => some.length) ?? [];
  return told.flatMap((event) => lineOf(kit, event)?.text ?? []).join(". ");
}
