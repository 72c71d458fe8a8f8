import type { GameEvent, Message, Move } from "../api/types";
import { language } from "../device/settings";
import { type Background, type Line, lineOf, NO_BACKGROUND, withEvent } from "./events";
import type { Kit } from "./kit";
import { t } from "./language";
import { noticeText } from "./notices";

export interface LogLine extends Line {
  key: string;
  /** That of its move, or of the move that it came after. */
  version: number;
  /** The table's own lines have none. */
  event?: GameEvent;
}

const worded = new WeakMap<Move, { kit: Kit; language: string; lines: LogLine[] }>();

/** The moves, with the table's notices where they came. A move's lines are worded once. */
export function logLines(kit: Kit, moves: Move[], messages: Message[] = []): LogLine[] {
  const notices = messages.filter((message) => message.notice);
  let background = NO_BACKGROUND;
  return moves.flatMap((move) => {
    let known = worded.get(move);
    if (known?.kit !== kit || known.language !== language.value) {
      known = { kit, language: language.value, lines: linesOf(kit, move, background) };
      worded.set(move, known);
    }
    background = move.events.reduce(withEvent, background);
    const after = notices.filter(({ notice }) => notice?.version === move.version);
    return [...known.lines, ...after.map((message) => noticeLine(kit, message, move.version))];
  });
}

function linesOf(kit: Kit, { version, events, timed_out }: Move, before: Background): LogLine[] {
  let background = before;
  const lines: LogLine[] = events.flatMap((event, index) => {
    const line = lineOf(kit, event, background);
    background = withEvent(background, event);
    return line ? [{ ...line, key: `${version}.${index}`, version, event }] : [];
  });
  if (timed_out === undefined) return lines;
  const who = kit.name(timed_out);
  const text = t(`The clock answers for ${who}`, `Klokka svarer for ${who}`);
  return [{ key: `${version}`, version, seat: timed_out, text }, ...lines];
}

function noticeLine(kit: Kit, message: Message, version: number): LogLine {
  const seat = message.seat ?? message.notice?.about ?? null;
  return { key: `said ${message.number}`, version, seat, text: noticeText(kit, message) };
}

/** Tells whether a line has been set aside by an undo among these. */
export function undoneAmong(lines: LogLine[]): (line: LogLine) => boolean {
  const undos = lines.flatMap(({ event, version }) =>
    event?.type === "undone" ? [{ from: event.to, version }] : [],
  );
  return (line) =>
    !!line.event &&
    undos.some(({ from, version }) => from < line.version && line.version < version);
}

const ROUTINE = ["turn_started", "rolled", "declined", "auction_started", "bid", "passed"];

/** A line or two for each turn: what came of it, or else where the token stopped. */
export function gistOf(lines: LogLine[]): LogLine[] {
  const isUndone = undoneAmong(lines);
  const standing = lines.filter((line) => !isUndone(line));
  return standing.filter(({ event }, index) => {
    if (event?.type !== "moved") return !ROUTINE.includes(event?.type ?? "");
    const next = standing.slice(index + 1).find((line) => !isStartMoney(line.event))?.event;
    return (
      !next || next.type === "turn_started" || (next.type === "rolled" && next.purpose === "move")
    );
  });
}

export function isStartMoney(event: GameEvent | undefined): boolean {
  return event?.type === "paid" && event.reason === "start";
}
