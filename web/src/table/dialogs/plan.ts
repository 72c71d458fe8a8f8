import { useEffect, useState } from "preact/hooks";
import type { Action, State } from "../../api/types";
import { tell } from "../../ui/toast";
import { useSession } from "../session";
import { usePreview } from "./preview";

export type Step = Action & { square: number };

/** What a tap means once the taps before it are worked out: a step, or why there is none. */
export type Wish = (state: State, plan: Step[]) => Step | string;

export const OPPOSITE: Partial<Record<Action["type"], Action["type"]>> = {
  build: "sell_building",
  sell_building: "build",
  mortgage: "lift",
  lift: "mortgage",
};

/** Where in the plan the step is that this one would take back, or -1. */
export function undoes(plan: Step[], { type, square }: Step): number {
  return plan.findLastIndex((one) => one.type === OPPOSITE[type] && one.square === square);
}

/** A plan for one's holdings, and the game as it would then be. */
export function usePlan(seat: number) {
  const session = useSession();
  const [{ plan, wishes }, set] = useState<{ plan: Step[]; wishes: Wish[] }>({
    plan: [],
    wishes: [],
  });
  const preview = usePreview(seat, plan);
  const state = preview.value ?? session.stateOf(seat);
  useEffect(() => {
    const [wish] = wishes;
    if (!wish || !preview.isFresh) return;
    const step = wish(state, plan);
    if (typeof step === "string") tell(step);
    set((now) => ({
      plan: typeof step === "string" ? now.plan : withStep(now.plan, step),
      wishes: now.wishes.slice(1),
    }));
  }, [wishes[0], plan, preview.isFresh]);
  return {
    plan,
    state,
    error: preview.error,
    isSettled: preview.isFresh && wishes.length === 0,
    // Each tap is a function of its own, so that the same wish twice is heard twice.
    change: (wish: Wish) =>
      set((now) => ({ ...now, wishes: [...now.wishes, (...known) => wish(...known)] })),
    clear: () => set({ plan: [], wishes: [] }),
  };
}

/** Minus after plus takes the house off the plan, instead of selling it at half price. */
function withStep(plan: Step[], step: Step): Step[] {
  const undone = undoes(plan, step);
  return undone < 0 ? [...plan, step] : plan.toSpliced(undone, 1);
}

export type Planner = ReturnType<typeof usePlan>;

/** What a button needs to make the wish, or to say why not. */
export function wishing({ state, plan, change }: Planner, wish: Wish) {
  const step = wish(state, plan);
  return { off: typeof step === "string" && step, onClick: () => change(wish) };
}
