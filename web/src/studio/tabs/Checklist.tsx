import { Circle, CircleCheck } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { language } from "../../device/settings";
import { t } from "../../words/language";
import { useDraft } from "../draft";
import { useJob } from "../jobs";
import { isSame, stampOf } from "../paths";

/** What is still open before ordering. It is worked out anew whenever it is shown and out of date. */
export function Checklist({ isShown }: { isShown: boolean }) {
  const draft = useDraft();
  const { run, status, result, wish, isRunning, isCurrent, hasFailed } = useJob("checklist");
  const stamp = stampOf(draft.data.value);
  const wanted = { kind: "checklist", language: language.value } as const;
  const isDue = isShown && !isRunning && !hasFailed && !(isCurrent && isSame(wish, wanted));
  useEffect(() => {
    if (isDue) void run(wanted);
  }, [isDue]);
  const unreported = t(
    "No balance report since the last change",
    "Ingen balanserapport siden siste endring",
  );
  const open = [
    ...(result?.notes ?? []),
    ...(draft.data.value.studio?.reported === stamp ? [] : [unreported]),
  ];
  return (
    <>
      <h2>{t("Before you order", "Før dere bestiller")}</h2>
      {!result && status}
      {result && (
        <ul class="lines checklist">
          {open.map((line) => (
            <li key={line} class="row">
              <Circle size={18} aria-hidden="true" />
              {line}
            </li>
          ))}
          {!open.length && (
            <li class="row">
              <CircleCheck size={18} aria-hidden="true" />
              {t("Nothing is open.", "Ingenting gjenstår.")}
            </li>
          )}
        </ul>
      )}
    </>
  );
}
