import { withChange } from "../api/changes";
import { transport } from "../api/chosenTransport";
import type { GameRecord, Move, TableRecord } from "../api/types";
import type { CompanyState, DeedState } from "../board/holdings";
import { saveFile } from "../device/files";
import { tokensOf } from "../device/games";

/** The parts of a saved position that a replay shows. */
export type Position = {
  players: { cash: number; square: number; bankrupt: boolean }[];
  turn: number;
  round: number;
} & (
  | { deeds: DeedState[]; jail: { in_jail: boolean }[] }
  | { companies: CompanyState[]; adjustment: string | null }
);

/** Any of the device's tokens will do, but some may have ended. */
async function withAnyToken<T>(id: string, read: (token: string) => Promise<T>): Promise<T> {
  let failure: unknown;
  for (const token of tokensOf(id).length ? tokensOf(id) : [""]) {
    try {
      return await read(token);
    } catch (error) {
      failure = error;
    }
  }
  throw failure;
}

export function fetchRecord(id: string): Promise<TableRecord> {
  return withAnyToken(id, (token) => transport.record(id, token));
}

export async function saveRecord(id: string): Promise<void> {
  const file = await withAnyToken(id, (token) => transport.exportGame(id, token));
  saveFile(file, `kvartal-${id}.json`);
}

export function movesOf({ entries }: GameRecord): Move[] {
  return entries.map(({ events, by_clock, seat }, version) => ({
    version,
    events,
    ...(by_clock && seat !== null && { timed_out: seat }),
  }));
}

/** The position after each entry. Entries share whatever they did not change. */
export function positionsOf(record: GameRecord): Position[] {
  let position = record.start;
  return record.entries.map(({ change }) => {
    position = withChange(position, change);
    return position as Position;
  });
}

/** The entries that no undo has set aside. */
export function standing(record: GameRecord): GameRecord["entries"] {
  let kept: number[] = [];
  record.entries.forEach(({ events: [first] }, version) => {
    if (first?.type === "undone") kept = kept.filter((one) => one <= first.to);
    else kept.push(version);
  });
  return kept.flatMap((version) => record.entries[version] ?? []);
}
