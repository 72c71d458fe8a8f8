import { stored } from "./stored";

export type Language = "nb" | "en";
export type Speed = "slow" | "normal" | "fast" | "instant";

function browserLanguage(): Language {
  const wishes = globalThis.navigator?.languages ?? [];
  const first = wishes.find((wish) => /^(nb|nn|no|se|en)\b/i.test(wish)) ?? "en";
  return /^en/i.test(first) ? "en" : "nb";
}

export const language = stored<Language>("language", browserLanguage());
export const theme = stored<"auto" | "light" | "dark">("theme", "auto");
export const speed = stored<Speed>("speed", "normal");
export const sound = stored("sound", true);
export const endsTurnItself = stored("endsTurnItself", false);
export const guardsTaps = stored("guardsTaps", true);
export const showsTips = stored("showsTips", true);
export const tipsSeen = stored<string[]>("tipsSeen", []);
export const ownName = stored("name", "");

/** How long things take at each speed. It is also the pace that the host asks of the bots. */
export const PACE: Record<Speed, number> = { slow: 1.6, normal: 1, fast: 0.45, instant: 0 };

export function animationPace(): number {
  return matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : PACE[speed.value];
}
