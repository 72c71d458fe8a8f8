import type { Edition } from "../api/types";
import { useKit } from "../words/kit";
import { inLanguage, t } from "../words/language";
import { Countdown } from "./Countdown";
import { useSession } from "./session";

/** Whether it takes the place of a published board. One that a club has made is its own. */
export function standsIn({ original, publisher, squares }: Edition): boolean {
  return original && !publisher && !squares.some((square) => square.filled.length);
}

export function OriginalLabel() {
  return (
    <span class="badge">
      {t("Original board, not the published one", "Eget brett, ikke det utgitte")}
    </span>
  );
}

/** The edition's name, and how the game stands. */
export function Heading() {
  const { view, table } = useSession();
  const kit = useKit();
  const pot = "pot" in view ? Number(view.pot) : 0;
  return (
    <div class="heading row grow">
      <h1 class="cut">{inLanguage(kit.edition.name)}</h1>
      <span class="soft">{t(`Round ${view.round}`, `Runde ${view.round}`)}</span>
      <Countdown seconds={table.seconds_left.game} />
      {pot > 0 && <span class="badge">{t(`Pot ${kit.money(pot)}`, `Pott ${kit.money(pot)}`)}</span>}
      {view.ending && !view.result && <span class="badge">{t("Last roll", "Siste kast")}</span>}
    </div>
  );
}
