import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Action, State } from "../api/types";
import { Button } from "../ui/Button";
import { reasonText } from "../words/problems";
import { type Session, useSession } from "./session";

function isSame(a: Action, b: Action): boolean {
  const fields: Record<string, unknown> = b;
  return Object.entries(a).every(([key, value]) => String(value) === String(fields[key]));
}

/** Why the table would refuse the action, in its own judgement. Null if it would not. */
export function whyNot(state: State, action: Action): string | null {
  if (state.legal.some((legal) => isSame(action, legal))) return null;
  if (state.seat !== null && state.view?.players[state.seat]?.bankrupt)
    return reasonText("out_of_game");
  return reasonText(
    state.view?.blocked.find((one) => isSame(action, one.action))?.code ?? "not_now",
  );
}

export function whyIdle(session: Session, seat: number): string | null {
  if (session.table.paused) return reasonText("paused");
  return session.table.seats[seat]?.stand_in ? reasonText("bot_standing_in") : null;
}

export function legalOn(state: State, ...types: Action["type"][]): (Action & { square: number })[] {
  return state.legal.flatMap((action) =>
    types.includes(action.type) && "square" in action ? [action] : [],
  );
}

interface Props {
  seat: number;
  action: Action;
  look?: "main" | "quiet" | "danger" | undefined;
  icon?: LucideIcon;
  label?: string;
  children: ComponentChildren;
}

/** A button that makes one move, or says why it cannot. */
export function MoveButton({ seat, action, ...rest }: Props) {
  const session = useSession();
  const { sender } = session;
  return (
    <Button
      {...rest}
      move={action.type}
      about={[seat, action]}
      busy={sender.isOnItsWay(seat, action)}
      off={whyIdle(session, seat) ?? whyNot(session.stateOf(seat), action)}
      onClick={() => sender.play(seat, action)}
    />
  );
}
