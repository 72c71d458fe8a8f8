import type { Rules } from "../api/types";
import type { Language } from "../device/settings";

export interface Block {
  kind: "title" | "heading" | "text" | "rule";
  id?: string;
  text: string;
}

// The players' manual is the app's rule book too, and is fetched when someone opens it.
const FILES = import.meta.glob<string>("../../../docs/rules/*.md", {
  query: "?raw",
  import: "default",
});

export async function loadManual(rules: Rules | "bank-unit", language: Language): Promise<Block[]> {
  const load = FILES[`../../../docs/rules/${rules}${language === "nb" ? ".nb" : ""}.md`];
  return parseManual((await load?.()) ?? "");
}

export function parseManual(markdown: string): Block[] {
  const parts = markdown.trim().split(/\r?\n\s*\n|\r?\n(?=- |#)/);
  return parts.map((part) => {
    const [, mark, id, text = ""] = /^(##? |- )?(?:\*\*([A-Z]+\d+)\*\* )?(.*)$/s.exec(part) ?? [];
    const kind = mark === "# " ? "title" : mark === "## " ? "heading" : id ? "rule" : "text";
    return { kind, text: text.replace(/\*\*|`|\[|\]\(.*?\)/g, ""), ...(id ? { id } : {}) };
  });
}
