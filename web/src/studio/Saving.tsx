import { useEffect } from "preact/hooks";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { tell } from "../ui/toast";
import { t } from "../words/language";
import { errorText } from "../words/problems";
import { type Draft, useDraft } from "./draft";
import { following, ownerOf } from "./edits";
import { valueAt } from "./paths";

/** Whether the server has it all, and the question when two devices have changed the same thing. */
export function Saving() {
  const draft = useDraft();
  const [failure, clash] = [draft.failure.value, draft.clash.value];
  const why = failure ? errorText(failure) : "";
  const kept = t(
    "Your changes are kept on this device.",
    "Endringene dine ligger på denne enheten.",
  );
  useEffect(() => {
    if (why) tell(`${why} ${kept}`);
  }, [why]);
  const owners = clash?.places.map(([part, key]) =>
    ownerOf(clash.base, [part === "order" ? "squares" : String(part), Number(key)]),
  );
  const footer = (
    <div class="row even">
      <Button move="theirs" onClick={() => draft.settle("theirs")}>
        {t("Keep the other's", "Behold den andres")}
      </Button>
      <Button look="main" move="mine" onClick={() => draft.settle("mine")}>
        {t("Keep mine", "Behold mine")}
      </Button>
    </div>
  );
  return (
    <>
      <span class={why ? "loss" : "soft"} role="status">
        {draft.isSaved.value
          ? t("Saved", "Lagret")
          : why || clash
            ? t("Not saved", "Ikke lagret")
            : t("Saving …", "Lagrer …")}
      </span>
      {owners && (
        <Dialog
          title={t("Changed on two devices", "Endret på to enheter")}
          onClose={() => draft.settle("theirs")}
          footer={footer}
        >
          <p>
            {t(
              "This has been changed both here and on another device. All other changes from both are kept, and Undo brings yours back.",
              "Dette er endret både her og på en annen enhet. Alle andre endringer fra begge beholdes, og Angre henter dine tilbake.",
            )}
          </p>
          <b>{[...new Set(owners)].join(", ")}</b>
        </Dialog>
      )}
    </>
  );
}

export function undo(draft: Draft): void {
  const what = draft.undo();
  if (what) tell(t(`Undone. ${what}`, `Angret. ${what}`));
}

export function redo(draft: Draft): void {
  const what = draft.redo();
  if (what) tell(t(`Done again. ${what}`, `Gjort om igjen. ${what}`));
}

/** Ends the step, and says what has followed from it. */
function leaveField(draft: Draft): void {
  const { typing } = draft;
  draft.typing = null;
  if (!typing) return;
  const { from, path } = typing;
  const [followed] = following(from, path, valueAt(draft.data.peek(), path));
  if (followed?.[0][0] === "squares")
    tell(t("The mortgage value follows the price.", "Pantsettingsverdien følger prisen."));
  else if (followed)
    tell(t("The value adjustments follow the price.", "Kursendringene følger prisen."));
}

export function useKeysAndLeaving(): void {
  const draft = useDraft();
  useEffect(() => {
    const leaving = new AbortController();
    const onKey = (event: KeyboardEvent) => {
      const [key, target] = [event.key.toLowerCase(), event.target as Element];
      if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      // What is typed anywhere but in the edition has the browser's own undo.
      const isOther =
        target.matches("input.input, textarea") && !target.closest(".editor-body [data-field]");
      if (isOther || document.querySelector("dialog, .preview")) return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? redo : undo)(draft);
    };
    const warn = (event: Event) => {
      if (draft.isSaved.peek()) return;
      void draft.save();
      event.preventDefault();
    };
    addEventListener("keydown", onKey, leaving);
    addEventListener("focusout", () => leaveField(draft), leaving);
    addEventListener("focus", () => draft.refresh(), leaving);
    addEventListener("beforeunload", warn, leaving);
    return () => {
      leaving.abort();
      void draft.save();
    };
  }, [draft]);
}
