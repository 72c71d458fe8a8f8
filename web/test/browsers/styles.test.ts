import { resolve } from "node:path";
import { build, type Rolldown } from "vite";
import { expect, test } from "vitest";
import { OLDEST } from "../../browsers/oldest";
import { oldBrowsers } from "../../browsers/plugin";
import { missingInStyles } from "./styles";

/** A browser that lacks one of these skips it, and the page is hardly the worse. */
const NICETIES =
  /^css\.(properties|selectors)\.(accent-color|backdrop|color-scheme|contain|cursor|focus-visible|scrollbar-width|text-wrap|-webkit-tap-highlight-color)\b/;

/** As the app's build makes it. */
async function built(css: string): Promise<string> {
  const input = resolve("all.css");
  const { output } = (await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, rolldownOptions: { input } },
    plugins: [
      { name: "lowering", config: oldBrowsers(OLDEST).config },
      { name: "all", resolveId: (id) => (id === input ? id : null), load: () => css },
    ],
  })) as Rolldown.RolldownOutput;
  return String(
    (output.find(({ fileName }) => fileName.endsWith(".css")) as Rolldown.OutputAsset).source,
  );
}

const missingIn = async (css: string) =>
  missingInStyles(await built(css)).filter(([feature]) => !NICETIES.test(feature));

test("the built styles need nothing that the oldest browsers lack", async () => {
  const sheets = Object.keys(import.meta.glob("/src/**/*.css"));
  expect(sheets.length).toBeGreaterThan(20);
  expect(await missingIn(sheets.map((sheet) => `@import ".${sheet}";`).join("\n"))).toEqual([]);
});

test.each([
  ["a { aspect-ratio: 1 }", "css.properties.aspect-ratio"],
  ["a { rotate: 2deg }", "css.properties.rotate"],
  ["a { inset: var(--a) }", "css.properties.inset"],
  ["a { overflow: clip }", "css.properties.overflow.clip"],
  ["a { align-items: safe center }", "css.properties.align-items.safe"],
  ["a { --b: color-mix(in srgb, var(--a), red) }", "css.types.color.color-mix"],
  ["a { width: 3cqw }", "css.types.length.container_query_length_units"],
  ["a { width: 3dvw }", "css.types.length.viewport_percentage_units_dynamic"],
  ["a { height: 2lh }", "css.types.length.lh"],
  ["a:has(b) { top: 0 }", "css.selectors.has"],
  ["a :is(b c, d) { top: 0 }", "css.selectors.is"],
  ["@container (width > 1px) { a { top: 0 } }", "css.at-rules.container"],
  ["@layer a { a { top: 0 } }", "css.at-rules.layer"],
  ["@media (max-aspect-ratio: 1) { a { top: 0 } }", "css.types.ratio.number_value"],
])("what is too new is found: %s", async (css, feature) => {
  expect((await missingIn(css)).map(([found]) => found)).toContain(feature);
});

test.each([
  "a { & b { inset: 0; padding-inline: 1px } }",
  "a { height: calc(100dvh - 1px); align-items: end; color: light-dark(red, blue) }",
  "@supports (aspect-ratio: 1) { a { aspect-ratio: 1 } }",
])("what is lowered or asked for is let through: %s", async (css) => {
  expect(await missingIn(css)).toEqual([]);
});
