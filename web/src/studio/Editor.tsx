import { FileSpreadsheet, Images, Play, Redo2, TriangleAlert, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { Board } from "../board/Board";
import { NewGame } from "../start/NewGame";
import { Brand } from "../ui/Brand";
import { Button } from "../ui/Button";
import { attempt } from "../ui/toast";
import { useKit } from "../words/kit";
import { inLanguage, t } from "../words/language";
import { errorText } from "../words/problems";
import { A_LIST, dropping, FileButton, type Files } from "./bringing/files";
import { ListPreview } from "./bringing/ListPreview";
import { Logos } from "./bringing/Logos";
import { type Problem, useDraft } from "./draft";
import { KeepTheLink } from "./MakersLink";
import { redo, Saving, undo, useKeysAndLeaving } from "./Saving";
import { Balance } from "./tabs/Balance";
import { Cards } from "./tabs/Cards";
import { Figures } from "./tabs/Figures";
import { Look } from "./tabs/Look";
import { Publish } from "./tabs/Publish";
import { Publisher } from "./tabs/Publisher";
import { Squares } from "./tabs/Squares";

type Tab = "squares" | "cards" | "figures" | "look" | "publisher" | "balance" | "publish";

export function Editor() {
  const draft = useDraft();
  const kit = useKit();
  const [tab, setTab] = useState<Tab>("squares");
  const [square, chooseSquare] = useState<number | null>(null);
  const [card, chooseCard] = useState<number | null>(null);
  const [isPlaying, setPlaying] = useState(false);
  const [list, setList] = useState<File | null>(null);
  const [logos, setLogos] = useState<Files | null>(null);
  useKeysAndLeaving();

  function bring(files: Files): void {
    const [first, ...others] = Object.values(files);
    if (first && !others.length && A_LIST.test(first.name)) setList(first);
    else if (first) setLogos(files);
  }

  function showSquare(number: number): void {
    setTab("squares");
    chooseSquare(number);
  }

  function showProblem({ path: [part, index] }: Problem): void {
    const row = typeof index === "number" ? index : null;
    setTab(
      part === "squares" || part === "cards" || part === "publisher"
        ? part
        : part === "figures" || part === "currency" || part === "banknotes"
          ? "figures"
          : "look",
    );
    if (part === "squares") chooseSquare(row);
    if (part === "cards") chooseCard(row);
  }

  const tabs: [Tab, string][] = [
    ["squares", t("Squares", "Felt")],
    ["cards", t("Cards", "Kort")],
    ["figures", t("Money", "Penger")],
    ["look", t("Look", "Utseende")],
    ["publisher", t("Publisher", "Utgiver")],
    ["balance", t("Balance", "Balanse")],
    ["publish", t("Print and share", "Skriv ut og del")],
  ];
  const nothing = t("There is nothing to undo.", "Det er ingenting å angre.");
  if (list) return <ListPreview file={list} draft={draft} onClose={() => setList(null)} />;
  return (
    <main class="editor" data-saved={draft.isSaved.value} {...dropping(bring)}>
      <header class="row wrap">
        <Brand short />
        <h1 class="cut grow">{inLanguage(kit.edition.name)}</h1>
        <Saving />
        <Button
          look="quiet"
          icon={Undo2}
          repeats
          label={t("Undo", "Angre")}
          off={!draft.past.value.length && nothing}
          onClick={() => undo(draft)}
        />
        <Button
          look="quiet"
          icon={Redo2}
          repeats
          label={t("Redo", "Gjør om igjen")}
          off={!draft.future.value.length && nothing}
          onClick={() => redo(draft)}
        />
        <Button
          look="main"
          icon={Play}
          move="play"
          onClick={async () => setPlaying(await attempt(() => draft.ready()))}
        >
          {t("Play it now", "Spill nå")}
        </Button>
      </header>
      <div class="editor-board">
        <Board
          holdings={[]}
          tokens={[]}
          marked={tab === "squares" ? (square ?? undefined) : undefined}
          onOpen={showSquare}
        />
      </div>
      <div class="editor-panel sheet">
        <nav class="choices" aria-label={t("Parts of the edition", "Delene av utgaven")}>
          {tabs.map(([name, label]) => (
            <Button key={name} look="quiet" pressed={name === tab} onClick={() => setTab(name)}>
              {label}
            </Button>
          ))}
        </nav>
        <div class="editor-body stack">
          <KeepTheLink />
          <Trouble onShow={showProblem} />
          {tab === "squares" && (
            <div class="row even wrap">
              <FileButton icon={Images} move="logos" many onFiles={setLogos}>
                {t("Add logos", "Legg til logoer")}
              </FileButton>
              <FileButton
                icon={FileSpreadsheet}
                move="update"
                onFiles={(files) => setList(Object.values(files)[0] ?? null)}
              >
                {t("Update from a list", "Oppdater fra en liste")}
              </FileButton>
            </div>
          )}
          {tab === "squares" && <Squares chosen={square} choose={chooseSquare} />}
          {tab === "cards" && <Cards chosen={card} choose={chooseCard} />}
          {tab === "figures" && <Figures />}
          {tab === "look" && <Look />}
          {tab === "publisher" && <Publisher />}
          {/* Hidden and not removed, so that a job goes on while the maker looks elsewhere. */}
          <div hidden={tab !== "balance"}>
            <Balance />
          </div>
          <div hidden={tab !== "publish"}>
            <Publish isShown={tab === "publish"} />
          </div>
        </div>
      </div>
      {logos && <Logos files={logos} onClose={() => setLogos(null)} />}
      {isPlaying && <NewGame lid={draft.id} edition={draft.id} onClose={() => setPlaying(false)} />}
    </main>
  );
}

function Trouble({ onShow }: { onShow: (problem: Problem) => void }) {
  const draft = useDraft();
  const [failure, problems] = [draft.failure.value, draft.problems.value];
  return (
    <>
      {failure !== null && <p class="aside failure">{errorText(failure)}</p>}
      {problems.length > 0 && (
        <details class="fold all-problems">
          <summary class="loss">
            {t(`To put right: ${problems.length}`, `Må rettes: ${problems.length}`)}
          </summary>
          <div class="picks">
            {problems.slice(0, 50).map((problem, index) => (
              <Button key={index} icon={TriangleAlert} onClick={() => onShow(problem)}>
                <span class="grow">
                  {inLanguage(problem.place)}: {inLanguage(problem.message)}
                </span>
              </Button>
            ))}
          </div>
        </details>
      )}
    </>
  );
}
