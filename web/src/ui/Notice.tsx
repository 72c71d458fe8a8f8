import type { ComponentChildren } from "preact";
import { t } from "../words/language";
import { Brand } from "./Brand";

/** A page with one thing to say. */
export function Notice({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <main class="page">
      <Brand />
      <div class="notice sheet stack">
        <h1>{title}</h1>
        {children}
        <a class="button" href="#/">
          {t("To the start screen", "Til startsiden")}
        </a>
      </div>
    </main>
  );
}

export function Loading() {
  return (
    <main class="page" aria-busy="true">
      <Brand />
      <p class="notice soft">{t("Reaching the server …", "Kobler til serveren …")}</p>
    </main>
  );
}
