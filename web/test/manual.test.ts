import ts from "typescript";
import { describe, expect, test } from "vitest";
import type { Rules } from "../src/api/types";
import { loadManual, parseManual } from "../src/rules/manual";
import { APP } from "./source";

const idsOf = (blocks: { id?: string }[]) => blocks.flatMap(({ id }) => id ?? []);

const CITED = APP.flatMap((node) =>
  ts.isStringLiteralLike(node) || ts.isTemplateMiddleOrTemplateTail(node)
    ? (node.text
        .match(/^ ?(?:[SA]R?\d+ ?)+$/)?.[0]
        .trim()
        .split(" ") ?? [])
    : [],
);

test("a manual is read as titles, headings, rules and text, without its markup", () => {
  const markdown =
    "# Title\r\n\r\nSee [that](x.md).\n\n## Rent\n- **S1** Pay **all** `now`.\n- More";
  expect(parseManual(markdown)).toEqual([
    { kind: "title", text: "Title" },
    { kind: "text", text: "See that." },
    { kind: "heading", text: "Rent" },
    { kind: "rule", id: "S1", text: "Pay all now." },
    { kind: "text", text: "More" },
  ]);
});

describe.each<[Rules, string]>([
  ["streets", "S"],
  ["shares", "A"],
])("the manual of %s", async (rules, letter) => {
  const [en, nb] = await Promise.all([loadManual(rules, "en"), loadManual(rules, "nb")]);

  test("has every rule that the app cites", () => {
    const cited = CITED.filter((id) => id.startsWith(letter));
    expect(cited.length).toBeGreaterThan(20);
    expect(cited.filter((id) => !idsOf(en).includes(id))).toEqual([]);
  });

  test("has the same rules in both languages", () => {
    expect(idsOf(nb)).toEqual(idsOf(en));
    expect(nb).not.toEqual(en);
  });

  test("shows no markup that the parser does not know", () => {
    expect([...en, ...nb].filter(({ text }) => !text || /[*|#`_]|\]\(/.test(text))).toEqual([]);
  });
});
