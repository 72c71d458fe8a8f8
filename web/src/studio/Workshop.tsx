import { Copy, FileSpreadsheet, ListPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Rules } from "../api/types";
import { type KnownEdition, knownEditions } from "../device/editions";
import { language } from "../device/settings";
import { RULE_SETS } from "../rulesets/registry";
import { TopBar } from "../start/Preferences";
import { Button } from "../ui/Button";
import { Choices, Field } from "../ui/fields";
import { attempt } from "../ui/toast";
import { inLanguage, t } from "../words/language";
import { dropping, FileButton, type Files } from "./bringing/files";
import { ListPreview } from "./bringing/ListPreview";
import { startDraft } from "./creating";

/** The studio's first page: from a list to an edition. */
export function Workshop() {
  const [chosen, setRules] = useState<Rules | null>(null);
  const [pasted, setPasted] = useState("");
  const [list, setList] = useState<File | null>(null);
  const [isBusy, setBusy] = useState(false);
  const rules = chosen ?? "shares";
  const read = (files: Files) => setList(Object.values(files)[0] ?? null);

  async function copy(edition: string): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    await attempt(() => startDraft("copy", { edition }));
    setBusy(false);
  }

  if (list)
    return (
      <ListPreview file={list} rules={rules} isChosen={!!chosen} onClose={() => setList(null)} />
    );
  const lines = pasted.split("\n").filter((line) => line.trim());
  const { bundled } = RULE_SETS[rules];
  const made = Object.entries(knownEditions.value).sort(
    ([, one], [, other]) => lastUse(other) - lastUse(one),
  );
  return (
    <main class="page workshop" {...dropping(read)}>
      <TopBar />
      <h1>{t("Make your own town's game", "Lag ditt eget lokalspill")}</h1>
      <p>
        {t(
          "Bring a list of 12 to 34 sponsors or streets. The studio fills in the rest, and you can change it all, test it and print it.",
          "Ta med en liste over 12 til 34 sponsorer eller gater. Verkstedet fyller ut resten, og så kan du endre alt, teste spillet og skrive det ut.",
        )}
      </p>
      <Choices
        label={t("Which game?", "Hvilket spill?")}
        value={rules}
        onChange={setRules}
        choices={Object.entries(RULE_SETS).map(([id, { name }]) => [id as Rules, t(...name)])}
      />
      <div class="ways">
        <section class="sheet stack">
          <h2>{t("From a spreadsheet", "Fra et regneark")}</h2>
          <p class="grow">
            {t(
              "Your own sheet as it is: Excel, LibreOffice or CSV. You see how it is read, and can correct that. A shared edition opens here too.",
              "Ditt eget ark slik det er: Excel, LibreOffice eller CSV. Du ser hvordan det leses, og kan rette på det. Her åpner du også en delt utgave.",
            )}
          </p>
          <a
            class="button quiet"
            href={`/app/studio/samples/${rules}/${language.value}`}
            download={`${rules}.csv`}
          >
            {t("Download a sample list", "Last ned en eksempelliste")}
          </a>
          <FileButton look="main" icon={FileSpreadsheet} move="list" onFiles={read}>
            {t("Choose a file", "Velg en fil")}
          </FileButton>
        </section>
        <section class="sheet stack">
          <h2>{t("Type or paste", "Skriv eller lim inn")}</h2>
          <Field
            label={t(
              `Names, or cells from a sheet (${lines.length})`,
              `Navn, eller celler fra et ark (${lines.length})`,
            )}
          >
            <textarea
              class="input"
              rows={6}
              value={pasted}
              onInput={(event) => setPasted(event.currentTarget.value)}
            />
          </Field>
          <Button
            icon={ListPlus}
            move="from-names"
            onClick={() => setList(new File([pasted], t("My list", "Listen min")))}
          >
            {t("Make the board", "Lag brettet")}
          </Button>
        </section>
        <section class="sheet stack">
          <h2>{t("From a box", "Fra en eske")}</h2>
          <p class="grow">
            {t(
              "Own the game already? Start from ours, and type in the names and figures of yours.",
              "Har du spillet fra før? Begynn med vårt, og skriv inn navnene og tallene fra ditt.",
            )}
          </p>
          <Button icon={Copy} move="copy" onClick={() => copy(bundled.id)}>
            {t(...bundled.copy)}
          </Button>
        </section>
      </div>
      {made.length > 0 && (
        <section class="stack resume">
          <h2 class="label">{t("Your editions", "Utgavene dine")}</h2>
          <ul>
            {made.map(([id, known]) => (
              <li key={id} class="sheet row">
                <a class="grow" href={`#/studio/${id}`}>
                  <b>{known.name ? inLanguage(known.name) : id}</b>
                  <span class="soft">{about(known)}</span>
                </a>
              </li>
            ))}
          </ul>
        </section>
      )}
    </main>
  );
}

function lastUse({ changedAt, madeAt }: KnownEdition): number {
  return changedAt ?? madeAt ?? 0;
}

/** What tells two copies apart. */
function about({ rules, squares, madeAt, changedAt }: KnownEdition): string {
  const when = (time: number) =>
    new Date(time).toLocaleString(t("en-GB", "nb"), {
      day: "numeric",
      month: "short",
      hour: "2-digit",
      minute: "2-digit",
    });
  return [
    rules && t(...RULE_SETS[rules].name),
    squares && t(`${squares} squares`, `${squares} felt`),
    madeAt && t(`made ${when(madeAt)}`, `laget ${when(madeAt)}`),
    changedAt && t(`changed ${when(changedAt)}`, `endret ${when(changedAt)}`),
  ]
    .filter(Boolean)
    .join(" · ");
}
