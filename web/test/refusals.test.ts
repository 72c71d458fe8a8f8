import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ApiError, OWN_CODES } from "../src/api/errors";
import { type Language, language } from "../src/device/settings";
import { errorText } from "../src/words/problems";

const { schemas } = JSON.parse(
  readFileSync(new URL("../openapi.json", import.meta.url), "utf-8"),
).components;
const SERVERS: ApiError["code"][] = schemas.Problem.properties.code.anyOf.flatMap(
  (kind: { enum: string[] }) => kind.enum,
);
const FIGURES = { name: "Bo", megabytes: 9, status: 404, file: "a.js", cause: "X" };

function worded(code: ApiError["code"], chosen: Language): string {
  language.value = chosen;
  return errorText(new ApiError(code, "Refused. options.x: expected a table", [], FIGURES));
}

test("the codes are those of the rules and of the server", () => {
  expect(SERVERS).toEqual(expect.arrayContaining(["bid_too_low", "store_unavailable"]));
});

test.each([...SERVERS, ...OWN_CODES])("%s is a sentence in each language", (code) => {
  const [en, nb] = [worded(code, "en"), worded(code, "nb")];
  for (const text of [en, nb]) {
    expect(text).toMatch(/^\p{Lu}.* .*\.$/u);
    expect(text).not.toMatch(/[_{}]|undefined|expected/);
  }
  expect(nb).not.toMatch(/\b(the|that|you|not|has|too)\b/i);
  expect(en).not.toMatch(/[æøå]|\b(ikke|er|du)\b/i);
});
