import { BookOpen, LayoutGrid, Pause, Undo2, Users } from "lucide-preact";
import type { Settings } from "../../api/types";
import { go } from "../../device/route";
import { PACE, speed } from "../../device/settings";
import { RecordButtons } from "../../replay/RecordButtons";
import { HelpChoice, MoveClock } from "../../start/GameOptions";
import { Preferences } from "../../start/Preferences";
import { Button } from "../../ui/Button";
import { ConfirmButton, Dialog } from "../../ui/Dialog";
import { useKit } from "../../words/kit";
import { t } from "../../words/language";
import { reasonText } from "../../words/problems";
import { useSession } from "../session";
import { close, open } from "../sheets";

export function Menu() {
  const session = useSession();
  const kit = useKit();
  const { view, table, me, isHost, runner, speaker, sender } = session;
  const playing = view.result ? [] : session.seats.filter((seat) => !view.players[seat]?.bankrupt);
  const andClose = async (work: Promise<boolean>) => (await work) && close();
  const change = (settings: Partial<Settings>) =>
    runner !== null && sender.tell(runner, "change_settings", { settings });
  const end = t("End the game now", "Avslutt spillet nå");
  const endWarning = t(
    "The roll in progress is finished, wealth is counted, and the richest player wins.",
    "Kastet som pågår, spilles ferdig. Så telles formuene opp, og den rikeste vinner.",
  );
  return (
    <Dialog title={t("Menu", "Meny")} onClose={close}>
      <div class="menu">
        <Button icon={BookOpen} onClick={() => open({ name: "rules" })}>
          {t("Rules", "Regler")}
        </Button>
        <Button icon={Users} onClick={() => open({ name: "people" })}>
          {t("Seats and devices", "Plasser og enheter")}
        </Button>
        {!view.result &&
          session.seats.map((seat) => (
            <Button
              key={seat}
              icon={Undo2}
              move="undo"
              onClick={() => andClose(sender.tell(seat, "propose", { kind: "undo" }))}
            >
              {session.seats.length > 1
                ? t(
                    `Undo ${kit.shortName(seat)}'s last move`,
                    `Angre siste trekk for ${kit.shortName(seat)}`,
                  )
                : t("Undo my last move", "Angre mitt siste trekk")}
            </Button>
          ))}
        {speaker !== null && !view.result && !table.awaited.length && (
          <Button
            icon={Pause}
            move="pause"
            onClick={() => andClose(sender.tell(speaker, "pause", { on: !table.paused }))}
          >
            {table.paused ? t("Play on", "Spill videre") : t("Pause", "Pause")}
          </Button>
        )}
        <RecordButtons id={session.id} />
        <Button icon={LayoutGrid} onClick={() => go()}>
          {t("To the start screen", "Til startsiden")}
        </Button>
      </div>
      <Preferences onSpeed={() => change({ pace: PACE[speed.value] })} />
      {runner !== null && !view.result && (
        <HelpChoice isOn={table.gives_help} onChange={(help) => change({ help })} />
      )}
      {runner !== null && !view.result && (
        <MoveClock
          seconds={table.settings.move_seconds}
          onChange={(seconds) => change({ move_seconds: seconds })}
        />
      )}
      <div class="menu">
        {playing.map((seat) => (
          <ConfirmButton
            key={seat}
            move="resign"
            name={
              session.seats.length > 1
                ? t(`${kit.shortName(seat)} resigns`, `${kit.shortName(seat)} gir seg`)
                : t("Resign", "Gi deg")
            }
            warning={t(
              "You go bankrupt and leave the game.",
              "Du går konkurs og er ute av spillet.",
            )}
            onConfirm={() => andClose(sender.play(seat, { type: "resign" }))}
          />
        ))}
        {isHost && !view.result && (
          <ConfirmButton
            move="end"
            name={end}
            warning={endWarning}
            onConfirm={() => andClose(sender.tell("host", "end_game", {}))}
          />
        )}
        {!isHost && me !== null && !view.result && (
          <Button
            look="danger"
            move="propose-end"
            off={!table.host_is_away && reasonText("host_present")}
            onClick={() => andClose(sender.tell(me, "propose", { kind: "end" }))}
          >
            {t("Propose to end the game", "Foreslå å avslutte spillet")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
