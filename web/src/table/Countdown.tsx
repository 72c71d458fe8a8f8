import { Timer } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useSession } from "./session";

/** Counts down from the seconds that the last update gave. */
export function Countdown({
  seconds,
  runsInPause,
}: {
  seconds: number | null;
  runsInPause?: boolean;
}) {
  const session = useSession();
  const [, tick] = useState(0);
  useEffect(() => {
    if (seconds === null) return;
    const timer = setInterval(() => tick((ticks) => ticks + 1), 250);
    return () => clearInterval(timer);
  }, [seconds === null]);
  const { paused, vote } = session.table;
  const passed =
    (paused || vote) && !runsInPause ? 0 : (performance.now() - session.updatedAt) / 1000;
  const left = Math.ceil((seconds ?? 0) - passed);
  if (left <= 0) return null;
  return (
    <span class="badge" role="timer">
      <Timer size={14} aria-hidden="true" />
      {left < 60 ? `${left} s` : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`}
    </span>
  );
}
