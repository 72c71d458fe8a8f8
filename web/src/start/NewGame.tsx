import { signal } from "@preact/signals";
import { Plus, Smartphone, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { lazy, Suspense } from "preact/compat";
import { useState } from "preact/hooks";
import { transport } from "../api/chosenTransport";
import { shelf } from "../api/shelf";
import type { Edition, GameRequest } from "../api/types";
import { keepCreated } from "../device/games";
import { go } from "../device/route";
import { ownName, PACE, speed } from "../device/settings";
import {
  type Choices,
  keepChoices,
  keepNames,
  type SeatWish,
  usualChoices,
  usualSeats,
} from "../device/usual";
import { OriginalLabel, standsIn } from "../table/Heading";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Check, Select } from "../ui/fields";
import { OneDeviceOnly } from "../ui/Notice";
import { useOffline } from "../ui/offline";
import { Piece } from "../ui/Piece";
import { attempt } from "../ui/toast";
import { type Kit, useKit } from "../words/kit";
import { inLanguage, t } from "../words/language";
import { reasonText } from "../words/problems";
import { botName } from "./bots";
import { GameOptions, HelpChoice, MoveClock, OptionsSummary, unreadableIn } from "./GameOptions";
import { type Draft, positionOf, unreadableCash, withoutSeat } from "./position";

const PositionEditor = lazy(() => import("./PositionEditor"));

interface Form extends Choices {
  seats: SeatWish[];
  draft: Draft | null;
}

const BOT: SeatWish = { name: "", bot: "normal" };

/** What has been filled in for each edition, which closing the dialog does not throw away. */
const unstarted = signal<Record<string, Form & { board: string }>>({});

function usualForm({ edition, rules }: Kit): Form {
  const choices = usualChoices(edition);
  const seats = usualSeats.peek() ?? [{ name: ownName.peek(), bot: null }, BOT, BOT, BOT];
  return {
    ...choices,
    seats: seats.slice(0, rules.mostPlayers(edition, choices.options)),
    draft: null,
  };
}

/** A bot that is given no name takes one that nobody else has. */
function namesOf(seats: SeatWish[]): string[] {
  const typed = seats.map(({ name }) => name.trim());
  const free = (shelf.value?.bots_called ?? []).filter(
    (name) => !typed.some((other) => other.toLowerCase() === name.toLowerCase()),
  );
  return seats.map(
    ({ bot }, index) =>
      typed[index] || (bot && free.shift()) || t(`Player ${index + 1}`, `Spiller ${index + 1}`),
  );
}

interface Props {
  /** The box on the start screen. Its boards share the seats that have been filled in. */
  lid: string;
  edition: string;
  box?: Edition | undefined;
  off?: string | false;
  onClose: () => void;
  children?: ComponentChildren;
}

export function NewGame({ lid, edition: id, box, onClose, children, ...props }: Props) {
  const kit = useKit();
  const { edition, rules } = kit;
  const offline = useOffline();
  const begun = unstarted.value[lid];
  const usual = { ...usualForm(kit), ...(begun && { seats: begun.seats }) };
  const form = begun?.board === id ? begun : usual;
  const { seats, options, help, move_seconds, draft } = form;
  const fill = (changed: Partial<Form>) => {
    unstarted.value = { ...unstarted.peek(), [lid]: { ...form, ...changed, board: id } };
  };
  const [isBusy, setBusy] = useState(false);
  const most = rules.mostPlayers(edition, options);
  const names = namesOf(seats);
  const change = (index: number, changed: Partial<SeatWish>) =>
    fill({ seats: seats.map((seat, at) => (at === index ? { ...seat, ...changed } : seat)) });
  const remove = (index: number) =>
    fill({ seats: seats.toSpliced(index, 1), draft: draft && withoutSeat(draft, index) });

  async function create(wishes: GameRequest["seats"]): Promise<void> {
    setBusy(true);
    await attempt(async () => {
      const created = await transport.newGame({
        edition: id,
        box,
        seats: wishes,
        options,
        position: draft && positionOf(draft, edition, seats.length, options),
        settings: { pace: PACE[speed.value], move_seconds, help },
      });
      if (seats[0] && !seats[0].bot) ownName.value = seats[0].name;
      usualSeats.value = seats;
      keepNames(seats.flatMap(({ name, bot }) => (bot ? [] : name)));
      keepChoices(edition, { options, help, move_seconds });
      keepCreated(created);
      go("game", created.id);
      const { [lid]: _started, ...others } = unstarted.peek();
      unstarted.value = others;
    });
    setBusy(false);
  }

  const off =
    (isBusy && reasonText("on_its_way")) ||
    props.off ||
    unreadableIn(kit, options) ||
    unreadableCash(draft, names);
  const wishes = seats.map((seat, piece) => ({
    name: names[piece] ?? null,
    bot: seat.bot,
    piece,
  }));
  const footer = (
    <>
      {offline && <offline.Progress />}
      <Button look="main" move="start" off={off} onClick={() => create(wishes)}>
        {t("Start the game", "Start spillet")}
      </Button>
      {offline && <OneDeviceOnly />}
      {!offline && !draft && (
        <Button icon={Smartphone} move="invite" off={off} onClick={() => create([{}])}>
          {t("Play with a phone each", "Spill med hver sin mobil")}
        </Button>
      )}
    </>
  );
  const kinds: [string | null, string][] = [
    [null, t("Person", "Person")],
    ...(shelf.value?.bots ?? []).map((bot): [string, string] => [bot, botName(bot)]),
  ];
  return (
    <Dialog tall title={inLanguage(edition.name)} onClose={onClose} footer={footer}>
      {children}
      {standsIn(edition) && (
        <p>
          <OriginalLabel />
        </p>
      )}
      <ol class="stack new-seats">
        {seats.map((seat, index) => (
          <li key={index} class="row">
            <Piece piece={index} size={28} />
            <input
              class="input"
              aria-label={t(`Name of player ${index + 1}`, `Navn på spiller ${index + 1}`)}
              placeholder={names[index]}
              maxLength={40}
              value={seat.name}
              onInput={(event) => change(index, { name: event.currentTarget.value })}
            />
            <Select
              label={t(`Who plays seat ${index + 1}`, `Hvem spiller på plass ${index + 1}`)}
              value={seat.bot}
              choices={kinds}
              onChange={(bot) => change(index, { bot })}
            />
            <Button
              look="quiet"
              icon={X}
              label={t(`Remove player ${index + 1}`, `Fjern spiller ${index + 1}`)}
              off={
                seats.length <= 2 &&
                t("A game needs two players.", "Det må være minst to spillere.")
              }
              about={seats.length}
              onClick={() => remove(index)}
            />
          </li>
        ))}
      </ol>
      {seats.length < most && (
        <Button icon={Plus} onClick={() => fill({ seats: [...seats, BOT] })}>
          {t("Add a player", "Legg til en spiller")}
        </Button>
      )}
      <details class="fold">
        <OptionsSummary options={options} />
        <div class="stack">
          <GameOptions
            options={options}
            onChange={(changes) => fill({ options: { ...options, ...changes } })}
          />
          <HelpChoice
            isOn={help ?? seats.filter((seat) => !seat.bot).length === 1}
            onChange={(help) => fill({ help })}
          />
          <MoveClock seconds={move_seconds} onChange={(move_seconds) => fill({ move_seconds })} />
          <Check
            label={t("Carry on from a real table", "Fortsett fra et ekte brett")}
            hint={t(
              "Type in where everyone stands and what they own.",
              "Skriv inn hvor alle står, og hva de eier.",
            )}
            checked={draft !== null}
            onChange={(on) =>
              fill({ draft: on ? { turn: 0, players: [], holdings: {}, adjustment: null } : null })
            }
          />
          {draft && (
            <Suspense fallback={null}>
              <PositionEditor
                names={names}
                options={options}
                draft={draft}
                onChange={(draft) => fill({ draft })}
              />
            </Suspense>
          )}
        </div>
      </details>
    </Dialog>
  );
}
