import { signal } from "@preact/signals";

const read = (): string[] => location.hash.replace(/^#\/?/, "").split("/");

/** The fragment's parts. Tokens travel there, since browsers never send it to a server. */
export const route = signal(read());

addEventListener("hashchange", () => {
  route.value = read();
});

export function go(...parts: string[]): void {
  location.hash = `/${parts.join("/")}`;
}

export function redirect(...parts: string[]): void {
  location.replace(`#/${parts.join("/")}`);
}
