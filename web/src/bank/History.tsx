import { Undo2 } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { language } from "../device/settings";
import { play } from "../device/sound";
import { Button } from "../ui/Button";
import { type Kit, useKit } from "../words/kit";
import { t } from "../words/language";
import { type Desk, type Happening, type Line, useDesk } from "./desk";
import { actorName, draftTexts } from "./words";

const PAGE = 30;

/** Keeps the desk's history whole. Only what is new is fetched. */
export function useHistory({ session, history }: Desk): void {
  const fetched = useRef(-1);
  const { version } = session;
  useEffect(() => {
    if (fetched.current === version) return;
    let wanted = true;
    // A store that is restored from a backup may be behind what this page has seen.
    const after = fetched.current > version ? -1 : fetched.current;
    session.sender.ask("anyone", "bank_history", { after }).then(
      (reply) => {
        if (!wanted) return;
        fetched.current = reply.version;
        if (after < 0) history.value = reply.happenings;
        else if (reply.happenings.length) history.value = [...history.peek(), ...reply.happenings];
      },
      () => {},
    );
    return () => {
      wanted = false;
    };
  }, [version, session.isConnected.value]);
}

export function Latest() {
  const kit = useKit();
  const last = useDesk().history.value.at(-1);
  const [line, dropped] = [last?.lines.at(-1), last?.dropped.at(-1)];
  const text = line
    ? draftTexts(kit, line, line.kind).join(". ")
    : dropped && fateText(kit, dropped, last?.seat ?? null);
  return (
    <p class="newest-line soft cut" aria-hidden="true">
      {text ? `${t("Latest", "Sist")}: ${text}` : nothingYet()}
    </p>
  );
}

const nothingYet = () => t("Nothing has been paid yet.", "Ingenting er betalt ennå.");

export function History() {
  const desk = useDesk();
  const history = desk.history.value;
  const [shown, setShown] = useState(PAGE);
  const count = desk.view.lines;
  const heard = useRef(count);
  useEffect(() => {
    if (count > heard.current) play("coin");
    heard.current = count;
  }, [count]);
  const rows = history
    .slice(-shown)
    .flatMap((happening) => [
      ...happening.lines.map((line) => <Booked key={line.id} line={line} at={happening.at} />),
      ...happening.dropped.map((request) => (
        <NotBooked key={`request ${request.id}`} request={request} happening={happening} />
      )),
    ]);
  return (
    <section class="sheet history">
      <h2 class="label">{t("History", "Historikk")}</h2>
      {!history.length && <p class="soft">{nothingYet()}</p>}
      <ol class="lines" aria-live="polite">
        {rows.reverse()}
      </ol>
      {history.length > shown && (
        <Button onClick={() => setShown(history.length)}>{t("Show it all", "Vis alt")}</Button>
      )}
    </section>
  );
}

function Booked({ line, at }: { line: Line; at: number | null }) {
  const desk = useDesk();
  const kit = useKit();
  const { reversed, result, face } = desk.view;
  const mayReverse =
    !result &&
    face === "table" &&
    (desk.isBanker || desk.session.seats.length > 0) &&
    line.reverses === null &&
    !reversed.includes(line.id) &&
    !line.payments.some(({ payer, payee }) => payer === "pool" || payee === "pool");
  const who = actorName(kit, line.by);
  return (
    <li class="row" data-line={line.id}>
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
        {line.kind === "learn" && <b>{t("The box says", "I esken står det")}</b>}
        {draftTexts(kit, line, line.kind).map((text, index) => (
          <p key={index}>{reversed.includes(line.id) ? <s>{text}</s> : text}</p>
        ))}
        <p class="soft">
          <Time at={at} />
          {line.kind !== "deal" && t(`Entered by ${who}`, `Ført av ${who}`)}
        </p>
      </div>
      {mayReverse && (
        <Button
          look="quiet"
          icon={Undo2}
          label={t(`Reverse entry ${line.id}`, `Angre føring ${line.id}`)}
          onClick={() => desk.review({ kind: "reverse", line: line.id })}
        />
      )}
    </li>
  );
}

function NotBooked({ request, happening }: { request: Schemas["Dropped"]; happening: Happening }) {
  const kit = useKit();
  return (
    <li class="row" data-dropped={request.id}>
      <span class="soft number">–</span>
      <div class="grow">
        {draftTexts(kit, request, request.business.kind).map((text, index) => (
          <p key={index}>
            <s>{text}</s>
          </p>
        ))}
        <p class="soft">
          <Time at={happening.at} />
          {fateText(kit, request, happening.seat)}
        </p>
      </div>
    </li>
  );
}

function fateText(kit: Kit, { fate, by }: Schemas["Dropped"], seat: number | null): string {
  const [asker, other] = [actorName(kit, by), actorName(kit, seat)];
  const words = {
    declined: t(`was declined by ${other}`, `ble avslått av ${other}`),
    withdrawn: t("was withdrawn", "ble trukket tilbake"),
    lapsed: t("lapsed with the bankruptcy", "falt bort ved konkursen"),
  };
  return t(`A request from ${asker} ${words[fate]}`, `En forespørsel fra ${asker} ${words[fate]}`);
}

/** The day is given too, unless it is today. */
function Time({ at }: { at: number | null }) {
  if (at === null) return null;
  const moment = new Date(at * 1000);
  const isToday = moment.toDateString() === new Date().toDateString();
  const day = isToday ? {} : ({ day: "numeric", month: "short" } as const);
  const text = moment.toLocaleString(language.value, {
    ...day,
    hour: "numeric",
    minute: "2-digit",
  });
  return <time dateTime={moment.toISOString()}>{text} </time>;
}
