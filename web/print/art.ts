import { ArrowLeft, Cake, Clock, Dices, Users } from "lucide-preact";
import { Fragment, h } from "preact";
import { render } from "preact-render-to-string";
import { HOTEL, HOUSE } from "../src/board/Buildings";
import { ENDINGS } from "../src/board/fitText";
import { KINDS, NAMED } from "../src/board/icons";
import { MOTIFS } from "../src/board/Patterns";
import { SCENES } from "../src/board/scenes";
import { Rose } from "../src/ui/Brand";
import { SHAPES } from "../src/ui/Piece";
import { BUILT_IN } from "../src/words/kit";

const SIGNS = { arrow: ArrowLeft, age: Cake, dice: Dices, players: Users, time: Clock };

/** The art by day, as plain SVG and JSON. `read` gives the text of a file in web/. */
export function artFiles(read: (path: string) => string): Record<string, string> {
  const kinds = Object.entries(KINDS);
  const icons = {
    ...NAMED,
    ...SIGNS,
    ...Object.fromEntries(kinds.map(([k, [icon]]) => [k, icon])),
  };
  const files: Record<string, string> = {
    "art.json": JSON.stringify({
      colours: coloursIn(byDay(read("src/ui/tokens.css"))),
      tints: Object.fromEntries(kinds.map(([kind, [, tint]]) => [kind, tint])),
      sets: Object.fromEntries(Object.entries(BUILT_IN).map(([kind, set]) => [kind, set[2]])),
      motifs: MOTIFS,
      pieces: SHAPES.map(([path]) => path),
      house: HOUSE,
      hotel: HOTEL,
      rose: render(h(Rose, null)),
      endings: ENDINGS.source,
    }),
  };
  for (const [name, icon] of Object.entries(icons)) {
    if (icon) files[`icons/${name}.svg`] = render(h(icon, { strokeWidth: 1.6 }));
  }
  const css = byDay(read("src/board/scene.css"));
  for (const [name, scene] of Object.entries(SCENES)) {
    files[`scenes/${name}.svg`] = sceneSvg(name, render(h(Fragment, null, h(scene, null))), css);
  }
  return files;
}

function byDay(css: string): string {
  return css.replace(/\/\*.*?\*\//gs, "").replace(/light-dark\(([#\w]+),[^()]*\)/g, "$1");
}

function coloursIn(css: string): Record<string, string> {
  return Object.fromEntries([...css.matchAll(/--([\w-]+): (#\w+);/g)].map(([, k, v]) => [k, v]));
}

/** Typst knows neither nested rules nor a CSS background, so both are written out. */
function sceneSvg(name: string, drawing: string, css: string): string {
  const rules = [...css.matchAll(/([^{};]+)\{([^{}]*)\}/g)].map(([, selector = "", body = ""]) => ({
    selector: selector.trim().replaceAll("&", ""),
    body,
  }));
  const own = rules.filter(({ selector }) =>
    selector.split(/,\s*/).some((one) => [".scene", `.scene.${name}`].includes(one)),
  );
  const { sky, horizon } = coloursIn(own.map(({ body }) => body).join(""));
  const style = rules
    .filter(({ selector }) => !selector.startsWith(".scene"))
    .map(({ selector, body }) => `${selector}{${body}}`);
  return `<svg xmlns="http://www.w3.org/2000/svg" class="${name}" viewBox="0 0 720 720">
<style>${style.join("")}</style>
<linearGradient id="sky" x2="0" y2="1">
<stop offset="0.25" stop-color="${sky}"/><stop offset="0.8" stop-color="${horizon}"/>
</linearGradient>
<rect width="720" height="720" fill="url(#sky)"/>${drawing}</svg>`;
}
