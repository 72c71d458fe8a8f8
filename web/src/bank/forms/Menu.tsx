import { BookOpen, Calculator, Download, Package, Pause, ScrollText, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { saveRecord } from "../../replay/record";
import { RulesDialog } from "../../rules/Rules";
import { Looks } from "../../start/Preferences";
import { Button } from "../../ui/Button";
import { ConfirmButton, Dialog } from "../../ui/Dialog";
import { attempt } from "../../ui/toast";
import { useKit } from "../../words/kit";
import { t } from "../../words/language";
import { reasonText } from "../../words/problems";
import { useDesk } from "../desk";
import { draftTexts, waitingText } from "../words";

export function Menu({ onClose }: { onClose: () => void }) {
  const desk = useDesk();
  const kit = useKit();
  const { view, session, seat } = desk;
  const [showsRules, showRules] = useState(false);
  const isRunning = !view.result;
  const isUnit = view.face === "unit";
  const { paused, options } = session.table;
  return (
    <Dialog title={t("Menu", "Meny")} onClose={onClose}>
      <div class="menu">
        {isRunning && view.has_unit && desk.isBanker && (
          <Button
            icon={isUnit ? ScrollText : Calculator}
            move="switch_face"
            onClick={async () =>
              (await desk.act({ type: "switch_face", face: isUnit ? "table" : "unit" })) &&
              onClose()
            }
          >
            {isUnit
              ? t("Use the table bank", "Bruk bordbanken")
              : t("Use the bank unit", "Bruk bankenheten")}
          </Button>
        )}
        <Button icon={Package} move="box" onClick={() => desk.open({ name: "box" })}>
          {t("The box", "Esken")}
        </Button>
        <Button icon={BookOpen} onClick={() => showRules(true)}>
          {t("Rules", "Regler")}
        </Button>
        <Button icon={Users} onClick={() => desk.open({ name: "people" })}>
          {t("Seats and devices", "Plasser og enheter")}
        </Button>
        <Button icon={Download} onClick={() => attempt(() => saveRecord(session.id))}>
          {t("Save as a file", "Lagre som fil")}
        </Button>
        {isRunning && session.isHost && !!options.minutes && (
          <Button
            icon={Pause}
            move="pause"
            onClick={() => session.sender.tell("host", "pause", { on: !paused })}
          >
            {paused ? t("Start the clock", "Start klokka") : t("Stop the clock", "Stopp klokka")}
          </Button>
        )}
        {isRunning && !isUnit && seat !== undefined && (
          <Button look="danger" onClick={() => desk.open({ name: "bankruptcy" })}>
            {t(`${kit.name(seat)} goes bankrupt`, `${kit.name(seat)} går konkurs`)}
          </Button>
        )}
        {isRunning && session.isHost && <CountButton />}
      </div>
      <Looks />
      {showsRules && (
        <RulesDialog
          rules={isUnit ? "bank-unit" : kit.edition.rules}
          onClose={() => showRules(false)}
        />
      )}
    </Dialog>
  );
}

export function CountButton() {
  const desk = useDesk();
  const kit = useKit();
  const { session, view } = desk;
  if (!session.isHost && (view.options.banker || !session.seats.length)) return null;
  const name = t("Count and finish", "Tell opp og avslutt");
  const [request] = view.requests;
  if (request) {
    const what = draftTexts(kit, request, request.business.kind).join(". ");
    const off = `${reasonText("requests_open")} ${what}. ${waitingText(kit, request)}.`;
    return (
      <Button move="ask-count" off={off}>
        {name}
      </Button>
    );
  }
  return (
    <ConfirmButton
      move="count"
      name={name}
      warning={
        view.options.holdings
          ? t(
              "Everyone's wealth is counted, and the bank closes.",
              "Alle formuer telles opp, og banken stenger.",
            )
          : t(
              "This bank knows only the cash, so that is what it counts. Then it closes.",
              "Denne banken kjenner bare kontantene, så det er dem den teller. Så stenger den.",
            )
      }
      onConfirm={async () =>
        (await desk.act({ type: "count" }, session.isHost ? "host" : desk.speaker())) &&
        desk.open(null)
      }
    />
  );
}
