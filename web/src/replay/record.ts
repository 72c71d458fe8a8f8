import { call } from "../api/http";
import type { GameRecord } from "../api/types";
import type { CompanyState, DeedState } from "../board/holdings";
import { tokensOf } from "../device/games";
import type { Named } from "../words/kit";

/** The parts of a saved position that a replay shows. */
export type Position = {
  players: { cash: number; square: number; bankrupt: boolean }[];
  turn: number;
  round: number;
} & (
  | { deeds: DeedState[]; jail: { in_jail: boolean }[] }
  | { companies: CompanyState[]; adjustment: string | null }
);

export type TableRecord = GameRecord & { table: { seats: Pick<Named, "piece">[] } };

export async function fetchRecord(id: string): Promise<TableRecord> {
  let failure: unknown;
  for (const token of tokensOf(id).length ? tokensOf(id) : [""]) {
    try {
      return await call<TableRecord>("GET", `/api/v1/games/${id}/record`, { token });
    } catch (error) {
      failure = error;
    }
  }
  throw failure;
}

export async function saveRecord(id: string): Promise<void> {
  const file = new Blob([JSON.stringify(await fetchRecord(id))], { type: "application/json" });
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: `kvartal-${id}.json`,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The position after each entry. Entries share whatever they did not change. */
export function positionsOf(record: GameRecord): Position[] {
  let position: unknown = record.start;
  return record.entries.map(({ change }) => {
    for (const [path, value] of Object.entries(change))
      position = withValue(position, path.split("/"), value);
    return position as Position;
  });
}

function withValue(holder: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  if (Array.isArray(holder))
    return holder.map((item, index) =>
      String(index) === key ? withValue(item, rest, value) : item,
    );
  const fields = holder as Record<string, unknown>;
  return { ...fields, [key]: withValue(fields[key], rest, value) };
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
