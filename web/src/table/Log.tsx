import { memo } from "preact/compat";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Message, Move } from "../api/types";
import { fetchRecord, movesOf } from "../replay/record";
import { showRule } from "../rules/why";
import { Button } from "../ui/Button";
import { SeatPiece } from "../ui/Piece";
import { attempt } from "../ui/toast";
import { useKit } from "../words/kit";
import { t } from "../words/language";
import { gistOf, type LogLine, logLines, undoneAmong } from "../words/log";
import { useSession } from "./session";
import "./log.css";

const MOVES_SHOWN = 100;

/** Keeps a list at its end as it grows, unless the reader has scrolled up. */
export function useFollow<T extends HTMLElement>(content: unknown) {
  const list = useRef<T>(null);
  const follows = useRef(true);
  const follow = () => {
    if (follows.current) list.current?.scrollTo(0, list.current.scrollHeight);
  };
  useLayoutEffect(follow, [content]);
  // In a dialog, the list has no height until the dialog is shown.
  useEffect(() => {
    const observer = new ResizeObserver(follow);
    observer.observe(list.current as T);
    return () => observer.disconnect();
  }, []);
  const onScroll = (event: Event) => {
    const { scrollHeight, scrollTop, clientHeight } = event.currentTarget as T;
    follows.current = scrollHeight - scrollTop - clientHeight < 60;
  };
  return { ref: list, onScroll, tabIndex: 0 };
}

/** The log of a game in play. The moves before the latest are fetched when they are asked for. */
export function TableLog() {
  const session = useSession();
  const [earlier, setEarlier] = useState<Move[] | null>(null);
  const latest = session.moves.value.slice(-MOVES_SHOWN);
  const first = latest[0]?.version ?? 0;
  // Play goes on, and may leave a gap after what was fetched.
  const between = session.moves.value.filter(({ version }) => version >= (earlier?.length ?? 0));
  const isWhole = earlier && (between[0]?.version ?? earlier.length) === earlier.length;
  const fetchAll = () => attempt(async () => setEarlier(movesOf(await fetchRecord(session.id))));
  return (
    <Log
      moves={isWhole ? [...earlier, ...between] : latest}
      messages={session.messages.value}
      onEarlier={!isWhole && first > 0 ? fetchAll : undefined}
    />
  );
}

interface Props {
  moves: Move[];
  messages?: Message[];
  isPlain?: boolean;
  onEarlier?: (() => unknown) | undefined;
}

export function Log({ moves, messages, isPlain, onEarlier }: Props) {
  const lines = logLines(useKit(), moves, messages);
  const follow = useFollow<HTMLOListElement>(lines.at(-1)?.key);
  const isUndone = undoneAmong(lines);
  return (
    <ol class="log" aria-label={t("Log", "Logg")} {...follow}>
      {onEarlier && (
        <li class="earlier">
          <Button onClick={onEarlier}>{t("Show it from the start", "Vis fra begynnelsen")}</Button>
        </li>
      )}
      {lines.map((line) => (
        <Line key={line.key} line={line} isPlain={!!isPlain} isUndone={isUndone(line)} />
      ))}
    </ol>
  );
}

const Line = memo((props: { line: LogLine; isPlain: boolean; isUndone: boolean }) => {
  const kit = useKit();
  const { rule, seat, text, event } = props.line;
  return (
    <li class={event?.type ?? "of-table"}>
      {seat === null ? <span /> : <SeatPiece seat={seat} size={16} />}
      <span>{props.isUndone ? <s>{text}</s> : text}</span>
      {rule && !props.isPlain && (
        <button type="button" class="why" onClick={() => showRule(kit.edition.rules, rule)}>
          {t("why?", "hvorfor?")}
        </button>
      )}
    </li>
  );
});

/** What the last turns came to, in whatever room the question leaves on a phone. */
export function Latest() {
  const { moves, messages } = useSession();
  const lines = gistOf(logLines(useKit(), moves.value.slice(-40), messages.value));
  return (
    <ol class="latest" aria-hidden="true">
      {lines
        .slice(-10)
        .reverse()
        .map((line) => (
          <Line key={line.key} line={line} isPlain isUndone={false} />
        ))}
    </ol>
  );
}
