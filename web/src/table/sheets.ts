import { signal } from "@preact/signals";
import type { OfferView } from "../api/types";

/** The one dialog that is open over the table. */
export type Sheet =
  | { name: "square"; square: number }
  | { name: "holdings"; seat: number }
  | { name: "trade"; seat: number; counter?: OfferView }
  | { name: "offer"; id: number }
  | { name: "log" | "chat" | "menu" | "people" | "rules" };

export const sheet = signal<Sheet | null>(null);

export function open(next: Sheet): void {
  sheet.value = next;
}

export function close(): void {
  sheet.value = null;
}
