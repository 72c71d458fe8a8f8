import type { Action } from "../../api/types";
import { useAnswer } from "../../ui/hooks";
import { t } from "../../words/language";
import { useSession } from "../session";

/** The game as it would be after the actions. The table works it out, so no rule is repeated. */
export function usePreview(seat: number, actions: Action[]) {
  const session = useSession();
  const plan = JSON.stringify([seat, actions]);
  const ask = () => session.sender.ask(seat, "preview", { actions });
  const { value, error, key } = useAnswer(ask, `${plan} ${session.version}`);
  // Others' moves renew the answer too, but must not make the planner deaf meanwhile.
  return { value, error, isFresh: !!key?.startsWith(plan) };
}

/** Nothing is sent before its sums are on show. */
export function workingItOut(): string {
  return t("One moment: the sums are being worked out.", "Et øyeblikk: Summene regnes ut.");
}
