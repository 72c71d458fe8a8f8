import { Undo2 } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { play } from "../device/sound";
import { Button } from "../ui/Button";
import { useKit } from "../words/kit";
import { t } from "../words/language";
import { type Line, useDesk } from "./desk";
import { draftTexts } from "./words";

const PAGE = 30;

/** Every line so far. Only what is new is fetched. */
export function useLines(): Line[] {
  const { session, view } = useDesk();
  const [known, setKnown] = useState({ version: -1, lines: [] as Line[] });
  const isBehind = known.lines.length !== view.lines;
  useEffect(() => {
    if (!isBehind) return;
    let wanted = true;
    const from = known.lines.length > view.lines ? { version: -1, lines: [] } : known;
    session.sender.ask("anyone", "bank_history", { after: from.version }).then(
      ({ version, lines }) => wanted && setKnown({ version, lines: [...from.lines, ...lines] }),
      () => {},
    );
    return () => {
      wanted = false;
    };
  }, [view.lines, session.isConnected.value]);
  return known.lines;
}

export function Latest({ lines }: { lines: Line[] }) {
  const kit = useKit();
  const line = lines.at(-1);
  if (!line) return null;
  return (
    <p class="newest-line soft cut" aria-hidden="true">
      {t("Latest", "Sist")}: {draftTexts(kit, line, line.kind).join(". ")}
    </p>
  );
}

export function History({ lines }: { lines: Line[] }) {
  const desk = useDesk();
  const kit = useKit();
  const [shown, setShown] = useState(PAGE);
  const { reversed, result, face, lines: count } = desk.view;
  const heard = useRef(count);
  useEffect(() => {
    if (count > heard.current) play("coin");
    heard.current = count;
  }, [count]);
  const mayReverse = (line: Line) =>
    !result &&
    face === "table" &&
    (desk.isBanker || desk.session.seats.length > 0) &&
    line.reverses === null &&
    !reversed.includes(line.id) &&
    !line.payments.some(({ payer, payee }) => payer === "pool" || payee === "pool");
  return (
    <section class="sheet history">
      <h2 class="label">{t("History", "Historikk")}</h2>
      {count === 0 && (
        <p class="soft">{t("Nothing has been paid yet.", "Ingenting er betalt ennå.")}</p>
      )}
      <ol class="lines" aria-live="polite">
        {lines
          .slice(-shown)
          .reverse()
          .map((line) => (
            <li key={line.id} class="row" data-line={line.id}>
              <span class="soft number">{line.id}</span>
              <div class="grow">
                {line.reverses !== null && (
                  <b class="loss">
                    {t(`Reverses entry ${line.reverses}`, `Angrer føring ${line.reverses}`)}
                  </b>
                )}
                {line.kind === "reset" && (
                  <b class="loss">{t("The unit is reset", "Bankenheten nullstilles")}</b>
                )}
                {draftTexts(kit, line, line.kind).map((text, index) => (
                  <p key={index}>{reversed.includes(line.id) ? <s>{text}</s> : text}</p>
                ))}
                <p class="soft">
                  {line.by === null
                    ? line.kind !== "deal" && t("Entered by the banker", "Ført av banksjefen")
                    : t(`Entered by ${kit.name(line.by)}`, `Ført av ${kit.name(line.by)}`)}
                </p>
              </div>
              {mayReverse(line) && (
                <Button
                  look="quiet"
                  icon={Undo2}
                  label={t(`Reverse entry ${line.id}`, `Angre føring ${line.id}`)}
                  onClick={() => desk.review({ kind: "reverse", line: line.id })}
                />
              )}
            </li>
          ))}
      </ol>
      {lines.length > shown && (
        <Button onClick={() => setShown(lines.length)}>{t("Show it all", "Vis alt")}</Button>
      )}
    </section>
  );
}
