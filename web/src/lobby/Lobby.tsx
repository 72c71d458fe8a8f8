import { ArrowUp, Plus, Trash2, UserPlus } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { shelf } from "../api/shelf";
import type { Schemas } from "../api/types";
import { keepChoices } from "../device/usual";
import { botName } from "../start/bots";
import {
  GameOptions,
  HelpChoice,
  MoveClock,
  OptionsSummary,
  unreadableIn,
} from "../start/GameOptions";
import { TopBar } from "../start/Preferences";
import { OriginalLabel, standsIn } from "../table/Heading";
import { useSession, type Who } from "../table/session";
import { Button } from "../ui/Button";
import { Piece } from "../ui/Piece";
import { useShifts } from "../ui/taps";
import { useKit } from "../words/kit";
import { inLanguage, t } from "../words/language";
import { reasonText } from "../words/problems";
import { useChoices } from "./choices";
import { Invitation } from "./Invitation";
import { TakeSeat } from "./TakeSeat";
import "./lobby.css";

export default function Lobby() {
  const session = useSession();
  const kit = useKit();
  const { edition } = kit;
  const { table, isHost, runner, sender } = session;
  const choices = useChoices(session);
  const { options, settings } = choices;
  const seats = useRef<HTMLElement>(null);
  useShifts(seats);
  const taken = table.seats.filter((seat) => seat.name).length;
  const isFull = taken >= table.most_players;
  const [isAdding, setAdding] = useState(false);

  async function start(who: Who): Promise<void> {
    if ((await choices.sendTyped()) && (await sender.tell(who, "start_game", {})))
      keepChoices(edition, { ...settings, options }, table.is_bank);
  }

  return (
    <main class="page">
      <TopBar />
      <div class="row wrap">
        <h1>{inLanguage(edition.name)}</h1>
        {standsIn(edition) && <OriginalLabel />}
      </div>
      <div class="lobby">
        <section ref={seats} class="sheet stack">
          {!isFull && (isAdding || session.seats.length === 0) && (
            <TakeSeat onSeated={() => setAdding(false)} />
          )}
          <h2>
            {t(
              `At the table: ${taken} of ${table.most_players}`,
              `Ved bordet: ${taken} av ${table.most_players}`,
            )}
          </h2>
          <ol class="lines" aria-live="polite">
            {table.seats.map(
              (seat, number) => seat.name && <SeatRow key={number} number={number} seat={seat} />,
            )}
          </ol>
          <div class="row wrap">
            {session.seats.length > 0 && (
              <Button
                icon={UserPlus}
                off={isFull && reasonText("table_full")}
                onClick={() => setAdding(true)}
              >
                {t("One more on this device", "En til på denne enheten")}
              </Button>
            )}
            {runner !== null &&
              !table.is_bank &&
              shelf.value?.bots.map((bot) => (
                <Button
                  key={bot}
                  icon={Plus}
                  off={isFull && reasonText("table_full")}
                  move="add-bot"
                  onClick={() => sender.tell(runner, "take_seat", { bot })}
                >
                  {botName(bot)}
                </Button>
              ))}
          </div>
          <details class="fold">
            <OptionsSummary options={options} />
            <fieldset disabled={runner === null} class="stack" onFocusOut={choices.sendTyped}>
              <GameOptions
                options={options}
                forBank={table.is_bank}
                onChange={choices.choose}
                onType={choices.type}
              />
              {!table.is_bank && (
                <HelpChoice
                  isOn={settings.help ?? table.gives_help}
                  onChange={(help) => choices.change({ help })}
                />
              )}
              {!table.is_bank && (
                <MoveClock
                  seconds={settings.move_seconds}
                  onChange={(seconds) => choices.change({ move_seconds: seconds })}
                />
              )}
            </fieldset>
          </details>
          {runner !== null ? (
            <Button
              look="main"
              move="start"
              off={
                taken < 2
                  ? t(
                      "A game needs two players. Add a bot, or wait for a friend.",
                      "Det må være minst to spillere. Legg til en bot, eller vent på en venn.",
                    )
                  : unreadableIn(kit, options)
              }
              onClick={() => start(runner)}
            >
              {table.is_bank
                ? t("Open the bank", "Åpne banken")
                : t("Start the game", "Start spillet")}
            </Button>
          ) : (
            <p class="plan">
              {t(
                "Waiting for the host to start the game.",
                "Venter på at verten skal starte spillet.",
              )}
            </p>
          )}
        </section>
        <section class={`sheet stack ${isHost ? "first" : ""}`}>
          <h2>{t("Invite the others", "Inviter de andre")}</h2>
          <Invitation />
        </section>
      </div>
    </main>
  );
}

function SeatRow({ number, seat }: { number: number; seat: Schemas["SeatView"] }) {
  const session = useSession();
  const { runner, table, sender } = session;
  const seen = table.seats.map(({ name }) => name);
  const isHere = session.seats.includes(number);
  const above = table.seats.findLastIndex((other, index) => index < number && other.name);
  const order = table.seats.map((_, index) =>
    index === number ? above : index === above ? number : index,
  );
  return (
    <li class="row seat">
      <Piece piece={seat.piece ?? 0} size={30} />
      <b class="cut">{seat.name}</b>
      <span class="soft grow cut">
        {seat.bot
          ? botName(seat.bot)
          : isHere
            ? t("on this device", "på denne enheten")
            : seat.present
              ? ""
              : t("away", "borte")}
      </span>
      {runner !== null && above >= 0 && (
        <Button
          look="quiet"
          icon={ArrowUp}
          label={t(`Move ${seat.name} up`, `Flytt ${seat.name} opp`)}
          move="move-up"
          onClick={() => sender.tell(runner, "order_seats", { order, seen })}
        />
      )}
      {(runner !== null || isHere) && (
        <Button
          look="quiet"
          icon={Trash2}
          label={t(`Remove ${seat.name}`, `Fjern ${seat.name}`)}
          move="remove-seat"
          onClick={() =>
            sender.tell(runner ?? number, "remove_seat", { seat: number, name: seat.name })
          }
        />
      )}
    </li>
  );
}
