import { useEffect, useRef, useState } from "preact/hooks";
import type { Action, State } from "../../api/types";
import { useAnswer } from "../../ui/hooks";
import { useSession } from "../session";

/** The game as it would be after the actions. The server works it out, so no rule is repeated. */
export function usePreview(seat: number, actions: Action[]) {
  const session = useSession();
  const key = JSON.stringify([seat, actions, session.update.value?.version]);
  return useAnswer(() => session.ask<State>(seat, "POST", "preview", { actions }), key);
}

/** Sends actions at the next moment that allows them, for as long as the dialog stays open. */
export function useSender(seat: number) {
  const session = useSession();
  const [isSending, setSending] = useState(false);
  const isOpen = useRef(true);
  useEffect(
    () => () => {
      isOpen.current = false;
    },
    [],
  );
  async function send(actions: Action[]): Promise<boolean> {
    if (isSending) return false;
    setSending(true);
    const done = await session.actWhenOpen(seat, actions, () => isOpen.current);
    setSending(false);
    return done && isOpen.current;
  }
  return { send, isSending };
}
