import { call } from "../api/http";
import type { Schemas } from "../api/types";
import { noteEdition } from "../device/editions";
import { go } from "../device/route";

/** Has the server make a draft, and opens it. */
export async function startDraft(path: string, body: unknown): Promise<void> {
  const { id, token } = await call<Schemas["NewDraft"]>("POST", `/app/studio/${path}`, { body });
  noteEdition(id, { token, madeAt: Date.now() });
  go("studio", id);
}
