import "./ui/base.css";
import "./ui/controls.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { loadShelf } from "./api/shelf";
import { animationPace, language, theme } from "./device/settings";

effect(() => {
  const page = document.documentElement;
  page.lang = language.value;
  page.dataset.theme = theme.value;
  page.style.setProperty("--pace", String(animationPace()));
});

void loadShelf();
render(<App />, document.getElementById("app") as HTMLElement);
