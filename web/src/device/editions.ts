import { call } from "../api/http";
import type { Edition, Rules, Schemas, Text } from "../api/types";
import { stored } from "./stored";

export interface KnownEdition {
  token: string;
  name?: Text;
  rules?: Rules;
  squares?: number;
  /** On this device. */
  madeAt?: number;
  changedAt?: number;
  /** The maker has the link outside this browser. */
  isLinkKept?: boolean;
}

/** The editions that this device has the maker's token for. */
export const knownEditions = stored<Record<string, KnownEdition>>("editions", {});

export function noteEdition(id: string, edition: KnownEdition): void {
  const known = knownEditions.peek();
  knownEditions.value = { ...known, [id]: { ...known[id], ...edition } };
}

/** A link is kept only if it opens the edition, since it may have been cut short. */
export async function followLink(id: string, token: string): Promise<void> {
  await openDraft(id, token);
  noteEdition(id, { token, isLinkKept: true });
}

export function forgetEdition(id: string): void {
  const { [id]: _forgotten, ...rest } = knownEditions.peek();
  knownEditions.value = rest;
}

export function openDraft(
  id: string,
  token = knownEditions.peek()[id]?.token ?? "none",
): Promise<Schemas["OpenDraft"]> {
  return call("GET", `/app/studio/drafts/${id}`, { token });
}

/** Those that can be played as they stand, by id. */
export async function ownEditions(): Promise<Record<string, Edition>> {
  const ids = Object.keys(knownEditions.peek());
  const drafts = await Promise.all(ids.map((id) => openDraft(id).catch(() => null)));
  const playable = drafts.flatMap((draft, index) =>
    draft && !draft.problems.some((problem) => problem.blocks)
      ? [[ids[index], { ...draft.edition, pictures: draft.pictures }]]
      : [],
  );
  return Object.fromEntries(playable);
}
