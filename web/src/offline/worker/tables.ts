import type { BankRequest, BoxWish, Created, Edition, GameRequest, KeptBox } from "../../api/types";
import type { KeptEdition, Moment } from "../database";
import { siteFile } from "../files";
import type { FromWorker } from "../messages";
import type { Site } from "../site";
import * as store from "../store";
import { thisMoment } from "./clock";
import { downloadEngine, type Python, startPython } from "./python";
import { Room } from "./room";

/** As `kvartal.offline.host.NewTable`. */
interface NewTable {
  edition: KeptEdition | null;
  write: store.Write;
  created: Created;
}

let site: Site;
let python: Python;
const rooms = new Map<string, Room>();
const otherTabs = new BroadcastChannel("kvartal");

otherTabs.onmessage = ({ data: id }) => rooms.get(id)?.lookAgain();

function tellPage(message: FromWorker): void {
  postMessage(message);
}

function room(id: string): Room {
  const around = { python, tellPage, tellOtherTabs: () => otherTabs.postMessage(id) };
  if (!rooms.has(id)) rooms.set(id, new Room(id, around, () => rooms.delete(id)));
  return rooms.get(id) as Room;
}

/** All that the page may ask of the worker. The rest waits for `start`. */
export const tables = {
  async start(given: Site): Promise<void> {
    site = given;
    const parts = await downloadEngine(site, (share) => tellPage({ type: "downloaded", share }));
    tellPage({ type: "downloaded", share: 1 });
    python = await startPython(site, parts, () => tellPage({ type: "stopped" }));
  },

  async lay(request: GameRequest | BankRequest): Promise<Created> {
    const [edition, moment] = [request.box ? null : await onShelf(request.edition), thisMoment()];
    const laid = python<NewTable>("lay", moment.time, edition?.text ?? null, request);
    return keep({ ...laid, edition: edition ?? laid.edition }, moment);
  },

  async importGame(file: Blob): Promise<Created> {
    const [data, moment] = [await base64Of(file), thisMoment()];
    return keep(python("import_game", moment.time, data), moment);
  },

  async readEdition(file: File): Promise<KeptEdition> {
    return python("import_edition", await base64Of(file), file.name);
  },

  async exportEdition(id: string): Promise<Blob> {
    return fileOf(python("export_edition", await onShelf(id)));
  },

  makeBox: (wish: BoxWish) => python<KeptBox>("make_box", { wish }),
  importBox: async (file: File) => python<KeptBox>("import_box", await base64Of(file), file.name),
  exportBox: (box: Edition) => fileOf(python("export_box", box)),

  listen: (id: string, line: number, tokens: string[], version: number | null) =>
    room(id).listen(line, tokens, version),
  leave: (id: string, line: number) => rooms.get(id)?.leave(line),
  ask: (id: string, token: string, name: string, fields: object) =>
    room(id).ask(token, name, fields),
  report: (id: string, token: string, kind: "record" | "story") => room(id).report(token, kind),
};

async function onShelf(id: string): Promise<KeptEdition> {
  const listed = site.shelf.find((one) => one.id === id);
  return listed ? (await siteFile(site, listed.file)).json() : store.edition(id);
}

async function keep({ edition, write, created }: NewTable, moment: Moment): Promise<Created> {
  const tokens = [created.host_token, ...created.seats.flatMap((seat) => seat.token ?? [])];
  await store.create(write, moment, edition as KeptEdition, tokens);
  return created;
}

async function fileOf(base64: string): Promise<Blob> {
  return (await fetch(`data:application/octet-stream;base64,${base64}`)).blob();
}

function base64Of(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([file]));
  });
}
