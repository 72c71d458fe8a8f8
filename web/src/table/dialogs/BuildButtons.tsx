import { Minus, Plus } from "lucide-preact";
import type { Action, View } from "../../api/types";
import { deedAt } from "../../board/holdings";
import { Button } from "../../ui/Button";
import { type ColourSet, useKit } from "../../words/kit";
import { t } from "../../words/language";
import { legalOn, whyNot } from "../moves";
import { OPPOSITE, type Planner, type Step, type Wish, wishing } from "./plan";

/** Plus and minus for a whole set, which keep it even. */
export function BuildButtons({ set, planner }: { set: ColourSet; planner: Planner }) {
  const kit = useKit();
  const inSet = (action: Action): action is Step =>
    "square" in action && set.squares.includes(action.square);
  const [first = 0, dearest = first] = [set.squares[0], set.squares.at(-1)];

  function back(type: "build" | "sell_building", plan: Step[]): Step | undefined {
    const last = plan.findLast(inSet);
    return last && OPPOSITE[last.type] === type ? { type, square: last.square } : undefined;
  }

  const more: Wish = (state, plan) => {
    const uneven = state.view?.blocked.flatMap(({ code, action }) =>
      code === "build_evenly" && inSet(action) ? [action.square] : [],
    );
    const lowest = set.squares.find((square) => !uneven?.includes(square)) ?? first;
    const step = back("build", plan) ?? legalOn(state, "build").findLast(inSet);
    return step ?? whyNot(state, { type: "build", square: lowest }) ?? "";
  };
  const fewer: Wish = (state, plan) => {
    const step =
      back("sell_building", plan) ?? legalOn(state, "sell_building", "sell_down").find(inSet);
    return step ?? whyNot(state, { type: "sell_building", square: dearest }) ?? "";
  };

  const next = more(planner.state, planner.plan);
  const site = typeof next === "string" ? first : next.square;
  const cost = deedAt(planner.state.view as View, site)?.build_cost;
  return (
    <>
      {!!cost && (
        <span class="soft">{t(`${kit.money(cost)} each`, `${kit.money(cost)} per stk.`)}</span>
      )}
      <Button
        {...wishing(planner, fewer)}
        repeats
        icon={Minus}
        label={t(`Sell a building in ${set.name}`, `Selg en bygning i ${set.name}`)}
      />
      <Button
        {...wishing(planner, more)}
        repeats
        icon={Plus}
        label={t(`Build in ${set.name}`, `Bygg i ${set.name}`)}
      />
    </>
  );
}
