import { effect } from "@preact/signals";
import { type ComponentChild, render } from "preact";
import { chooseTransport } from "./api/chosenTransport";
import { loadShelf } from "./api/shelf";
import type { Transport } from "./api/transport";
import { animationPace, language, theme } from "./device/settings";
import { guardTaps } from "./ui/taps";

/** Done when the editions have come. */
export function showApp(transport: Transport, app: ComponentChild): Promise<void> {
  // browsers/gate.js has said so on the page.
  if (document.documentElement.hasAttribute("data-too-old")) return new Promise(() => {});
  chooseTransport(transport);
  guardTaps();
  effect(() => {
    const page = document.documentElement;
    page.lang = language.value;
    page.dataset.theme = theme.value;
    page.style.setProperty("--pace", String(animationPace()));
  });
  const place = document.getElementById("app") as HTMLElement;
  place.textContent = "";
  const shelved = loadShelf();
  render(app, place);
  return shelved;
}
