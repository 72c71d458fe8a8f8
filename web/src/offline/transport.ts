import { signal } from "@preact/signals";
import { ApiError } from "../api/errors";
import type { Transport } from "../api/transport";
import type { BankRequest, Created, GameRequest, Schemas, TableRecord } from "../api/types";
import { WorkerConnection } from "./connection";
import { site, withEngine } from "./engine";
import { askToKeep, storeTrouble } from "./keeping";
import * as store from "./store";

// As much as a server takes. A larger file could use up a phone's memory.
export const LARGEST_FILE = 48_000_000;

/** Tables on this device. */
export const thisDevice: Transport = {
  games: signal({}),
  noteGame(id, game) {
    this.games.value = { ...this.games.peek(), [id]: game };
    store.noteGame(id, game).catch(noteTrouble);
  },
  async forgetGame(id) {
    await store.deleteGame(id);
    tellOtherTabs(id);
    await readGames();
  },
  async shelf() {
    const opened = (await store.shelved().catch(noteTrouble)) ?? [];
    const listed = site.shelf.map(({ id, edition }) => [id, edition] as const);
    const fromFiles = opened.map((edition) => [edition.id, store.whole(edition)] as const);
    const [named, rest] = [listed.slice(0, site.named), listed.slice(site.named)];
    return {
      editions: Object.fromEntries([...named, ...fromFiles, ...rest]),
      sisters: site.sisters,
      bots: site.bots,
      bots_called: site.bots_called,
      addresses: [],
      public_url: null,
    };
  },
  newGame: lay,
  newBank: lay,
  async importGame(file) {
    if (file.size > LARGEST_FILE) throw new ApiError("too_large");
    askToKeep();
    return withEngine((tables) => tables.importGame(file));
  },
  makeBox: (wish) => withEngine((tables) => tables.makeBox(wish)),
  async importBox(file) {
    if (file.size > LARGEST_FILE) throw new ApiError("too_large");
    return withEngine((tables) => tables.importBox(file));
  },
  exportBox: (box) => withEngine((tables) => tables.exportBox(box)),
  join: () => Promise.reject(new ApiError("server_needed")),
  qrCode: () => Promise.reject(new ApiError("server_needed")),
  open: (id, listener) => new WorkerConnection(id, listener),
  edition: async (id) => store.whole(await store.editionOfGame(id)),
  story: (id, token) =>
    withEngine((tables) => tables.report(id, token, "story")) as Promise<Schemas["Story"]>,
  async record(id, token) {
    const record = await withEngine((tables) => tables.report(id, token, "record"));
    return { ...(record as TableRecord), edition: await this.edition(id, token) };
  },
  async exportGame(id, token) {
    return new Blob([JSON.stringify(await this.record(id, token))], { type: "application/json" });
  },
};

function lay(request: GameRequest | BankRequest): Promise<Created> {
  askToKeep();
  return withEngine((tables) => tables.lay(request));
}

/** The store has the list, since another tab may have changed it. */
export async function readGames(): Promise<void> {
  thisDevice.games.value = (await store.knownGames().catch(noteTrouble)) ?? {};
}

function tellOtherTabs(id: string): void {
  if (!("BroadcastChannel" in self)) return;
  const channel = new BroadcastChannel("kvartal");
  channel.postMessage(id);
  channel.close();
}

function noteTrouble(error: ApiError): undefined {
  storeTrouble.value = error;
}
