import { type Signal, signal } from "@preact/signals";

/** A signal kept in this browser and shared by its tabs. Private windows may keep nothing. */
export function stored<T>(name: string, fallback: T): Signal<T> {
  const key = `kvartal.${name}`;
  const read = (): T => {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null") ?? fallback;
    } catch {
      return fallback;
    }
  };
  const value = signal(read());
  let known = value.peek();
  value.subscribe((now) => {
    if (now === known) return;
    known = now;
    try {
      localStorage.setItem(key, JSON.stringify(now));
    } catch {
      // The value still lasts as long as the page.
    }
  });
  globalThis.addEventListener?.("storage", (event) => {
    if (event.key !== key) return;
    known = read();
    value.value = known;
  });
  return value;
}
