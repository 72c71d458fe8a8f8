import { signal } from "@preact/signals";
import { call, sleep } from "./http";
import type { Shelf } from "./types";

/** What this server offers. Null until it has answered. */
export const shelf = signal<Shelf | null>(null);

export async function loadShelf(): Promise<void> {
  while (!shelf.value) {
    shelf.value = await call<Shelf>("GET", "/app/shelf").catch(() => sleep(1000).then(() => null));
  }
}
