import { signal } from "@preact/signals";
import type { Rules } from "../api/types";

export const ruleOnShow = signal<{ rules: Rules; ids: string[] } | null>(null);

/** `ids` may name rules of both games; each manual shows those that it has. */
export function showRule(rules: Rules, ids: string): void {
  ruleOnShow.value = { rules, ids: ids.split(" ") };
}
