import { Play, Redo2, TriangleAlert, Undo2, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { isCode } from "../api/errors";
import { Board } from "../board/Board";
import { NewGame } from "../start/NewGame";
import { Brand } from "../ui/Brand";
import { Button } from "../ui/Button";
import { attempt } from "../ui/toast";
import { useKit } from "../words/kit";
import { inLanguage, t } from "../words/language";
import { errorText } from "../words/problems";
import { type Problem, useDraft } from "./draft";
import { KeepTheLink } from "./MakersLink";
import { Balance } from "./tabs/Balance";
import { Cards } from "./tabs/Cards";
import { Figures } from "./tabs/Figures";
import { Look } from "./tabs/Look";
import { Publish } from "./tabs/Publish";
import { Squares } from "./tabs/Squares";
import { importNotes } from "./Workshop";

type Tab = "squares" | "cards" | "figures" | "look" | "balance" | "publish";

export function Editor() {
  const draft = useDraft();
  const kit = useKit();
  const [tab, setTab] = useState<Tab>("squares");
  const [square, chooseSquare] = useState<number | null>(null);
  const [card, chooseCard] = useState<number | null>(null);
  const [isPlaying, setPlaying] = useState(false);
  useShortcutsAndLeaving();

  function showSquare(number: number): void {
    setTab("squares");
    chooseSquare(number);
  }

  function showProblem({ path: [part, index] }: Problem): void {
    const row = typeof index === "number" ? index : null;
    setTab(
      part === "squares" || part === "cards"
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
    ["balance", t("Balance", "Balanse")],
    ["publish", t("Print and share", "Skriv ut og del")],
  ];
  const nothing = t("There is nothing to undo.", "Det er ingenting å angre.");
  return (
    <main class="editor" data-saved={draft.isSaved.value}>
      <header class="row wrap">
        <Brand short />
        <h1 class="cut grow">{inLanguage(kit.edition.name)}</h1>
        <span class="soft" role="status">
          {draft.isSaved.value
            ? t("Saved", "Lagret")
            : draft.failure.value
              ? t("Not saved", "Ikke lagret")
              : t("Saving …", "Lagrer …")}
        </span>
        <Button
          look="quiet"
          icon={Undo2}
          repeats
          label={t("Undo", "Angre")}
          off={!draft.past.value.length && nothing}
          onClick={() => draft.undo()}
        />
        <Button
          look="quiet"
          icon={Redo2}
          repeats
          label={t("Redo", "Gjør om igjen")}
          off={!draft.future.value.length && nothing}
          onClick={() => draft.redo()}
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
          {tab === "squares" && <Squares chosen={square} choose={chooseSquare} />}
          {tab === "cards" && <Cards chosen={card} choose={chooseCard} />}
          {tab === "figures" && <Figures />}
          {tab === "look" && <Look />}
          {/* Hidden and not removed, so that a job goes on while the maker looks elsewhere. */}
          <div hidden={tab !== "balance"}>
            <Balance />
          </div>
          <div hidden={tab !== "publish"}>
            <Publish />
          </div>
        </div>
      </div>
      {isPlaying && <NewGame lid={draft.id} edition={draft.id} onClose={() => setPlaying(false)} />}
    </main>
  );
}

function Trouble({ onShow }: { onShow: (problem: Problem) => void }) {
  const draft = useDraft();
  const [failure, problems] = [draft.failure.value, draft.problems.value];
  const notes = importNotes.value?.id === draft.id ? importNotes.value.notes : [];
  const dismiss = () => {
    importNotes.value = null;
  };
  return (
    <>
      {failure !== null && (
        <div class="aside failure row wrap" role="alert">
          <p class="grow">{errorText(failure)}</p>
          {isCode(failure, "changed_elsewhere") && (
            <>
              <Button onClick={() => location.reload()}>
                {t("Show that version", "Vis den versjonen")}
              </Button>
              <Button onClick={() => attempt(() => draft.overwrite())}>
                {t("Keep this one", "Behold denne")}
              </Button>
            </>
          )}
        </div>
      )}
      {notes.length > 0 && (
        <div class="aside row notes">
          <ul class="grow">
            {notes.map((note) => (
              <li key={note.en}>{inLanguage(note)}</li>
            ))}
          </ul>
          <Button
            look="quiet"
            icon={X}
            label={t("Hide the notes", "Skjul merknadene")}
            onClick={dismiss}
          />
        </div>
      )}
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

function useShortcutsAndLeaving(): void {
  const draft = useDraft();
  useEffect(() => {
    const leaving = new AbortController();
    const onKey = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      if (
        !(event.ctrlKey || event.metaKey) ||
        (key !== "z" && key !== "y") ||
        document.querySelector("dialog")
      )
        return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) draft.redo();
      else draft.undo();
    };
    const warn = (event: Event) => {
      if (draft.isSaved.peek()) return;
      void draft.save();
      event.preventDefault();
    };
    addEventListener("keydown", onKey, leaving);
    addEventListener("beforeunload", warn, leaving);
    return () => {
      leaving.abort();
      void draft.save();
    };
  }, [draft]);
}
