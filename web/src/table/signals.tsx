import { useEffect, useRef } from "preact/hooks";
import { play } from "../device/sound";
import { useAppName } from "../ui/Brand";
import { useKit } from "../words/kit";
import { t } from "../words/language";
import { logLines } from "../words/log";
import { useSession } from "./session";

/** Reads out what happens, for screen readers. */
export function Announcer() {
  const kit = useKit();
  const moves = useSession().moves.value;
  const first = useRef(moves.at(-1)?.version ?? -1);
  const lines = logLines(kit, moves.slice(-8)).filter(({ version }) => version > first.current);
  return (
    <div class="unseen" role="log">
      {lines.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}

/** Chimes, buzzes and marks the tab when the game turns to this device. */
export function useTurnSignal(): void {
  const { seats, view, table } = useSession();
  const isAsked = seats.some((seat) =>
    table.vote ? table.vote.waiting_for.includes(seat) : seat === view.question?.seat,
  );
  const offer = view.offers.find((one) => seats.includes(one.to) && !seats.includes(one.seat))?.id;
  const isOver = view.result !== null;
  const name = useAppName();
  const title = isAsked ? t(`Your turn · ${name}`, `Din tur · ${name}`) : name;
  useEffect(() => {
    document.title = title;
    return () => {
      document.title = name;
    };
  }, [title]);
  useEffect(() => signalIf(isAsked), [isAsked]);
  useEffect(() => signalIf(offer !== undefined), [offer]);
  useEffect(() => {
    if (isOver) play("win");
  }, [isOver]);
}

function signalIf(isNeeded: boolean): void {
  if (!isNeeded) return;
  play("turn");
  // Before the first tap, the browser refuses and complains.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([70, 50, 70]);
}
