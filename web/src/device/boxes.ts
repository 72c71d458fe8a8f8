import { transport } from "../api/chosenTransport";
import { shelf } from "../api/shelf";
import type { Edition, KeptBox } from "../api/types";
import { inLanguage, t } from "../words/language";
import { saveFile } from "./files";
import { stored } from "./stored";
import { usualBox } from "./usual";

/** The boxes that this device knows, each with the time of the last thing learned about it. */
export const keptBoxes = stored<Record<string, KeptBox & { at: number }>>("boxes", {});

/** An old bank that is looked at again does not undo what a later one has learned. */
export function keepBox(id: string, box: KeptBox, at = 0): void {
  if (at < (keptBoxes.peek()[id]?.at ?? 0)) return;
  keptBoxes.value = { ...keptBoxes.peek(), [id]: { ...box, at } };
  usualBox.value = id;
}

export function forgetBox(id: string): void {
  const { [id]: _forgotten, ...rest } = keptBoxes.peek();
  keptBoxes.value = rest;
}

/** One that has the name of another edition or box is told apart from it. */
export function boxName(id: string): string {
  const nameOf = (one: string) => inLanguage((keptBoxes.value[one] as KeptBox).edition.name);
  const name = nameOf(id);
  const namesakes = Object.keys(keptBoxes.value).filter((other) => nameOf(other) === name);
  const onShelf = Object.values(shelf.value?.editions ?? {}).map((one) => inLanguage(one.name));
  const own = onShelf.includes(name) ? t(`${name}, my box`, `${name}, min eske`) : name;
  return namesakes.length > 1 ? `${own} (${namesakes.indexOf(id) + 1})` : own;
}

export async function saveBox(box: Edition): Promise<void> {
  saveFile(await transport.exportBox(box), `${inLanguage(box.name)}.kvartal`);
}
