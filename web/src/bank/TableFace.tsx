import {
  ArrowLeftRight,
  CircleParking,
  House,
  Landmark,
  MapPin,
  Menu,
  TrendingUp,
  Users,
} from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { iconOf } from "../board/icons";
import { Countdown } from "../table/Countdown";
import { Count } from "../table/Ending";
import { HeldSets } from "../table/Players";
import { Brand, Rose } from "../ui/Brand";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { pieceColour, SeatPiece } from "../ui/Piece";
import { useShifts } from "../ui/taps";
import { winnersText } from "../words/events";
import { useKit } from "../words/kit";
import { inLanguage, t } from "../words/language";
import { useDesk } from "./desk";
import { History, Latest } from "./History";
import { Pending } from "./Pending";
import { everydayName } from "./words";

export function TableFace() {
  const desk = useDesk();
  const kit = useKit();
  const { view, session } = desk;
  const column = useRef<HTMLDivElement>(null);
  useShifts(column);
  const seat = view.face === "table" && !view.result ? desk.seat : undefined;
  return (
    <main class="page bank" data-version={session.version}>
      <header class="top row">
        <Brand short />
        <div class="heading row grow">
          <h1 class="cut">{t("The bank", "Banken")}</h1>
          <span class="soft cut">{inLanguage(kit.edition.name)}</span>
          <Countdown seconds={session.table.seconds_left.game} />
          {session.table.paused && <span class="badge">{t("Clock stopped", "Klokka står")}</span>}
        </div>
        <Button
          look="quiet"
          icon={Menu}
          label={t("Menu", "Meny")}
          onClick={() => desk.open({ name: "menu" })}
        />
      </header>
      <div class="bank-columns">
        <div ref={column} class="stack">
          {view.result ? (
            <div class="reckoning final">
              <h2 class="figure">{winnersText(kit, view.result.winners)}</h2>
              <Count result={view.result} players={view.players} />
            </div>
          ) : (
            <>
              {seat !== undefined && <OwnCard seat={seat} />}
              {seat !== undefined && <EveryTurn seat={seat} />}
              <Latest />
              <Pending />
              <Accounts seat={seat} />
              {seat !== undefined && <Shortcuts seat={seat} />}
            </>
          )}
        </div>
        <History />
      </div>
    </main>
  );
}

/** What is done most often stays in one place, above all that comes and goes. */
function EveryTurn({ seat }: { seat: number }) {
  const desk = useDesk();
  const kit = useKit();
  const start = { kind: "start", seat } as const;
  return (
    <div class="row even every-turn">
      <Button move="start" about={seat} onClick={() => desk.enter(start)}>
        <span>
          {everydayName(kit, start)}
          <small>+{kit.money(kit.edition.figures.start_pay)}</small>
        </span>
      </Button>
      {desk.view.options.holdings && (
        <Button look="main" icon={MapPin} onClick={() => desk.open({ name: "landed" })}>
          {t("I landed here", "Jeg landet her")}
        </Button>
      )}
    </div>
  );
}

function OwnCard({ seat }: { seat: number }) {
  const desk = useDesk();
  const kit = useKit();
  const { cash = 0, wealth = 0 } = desk.view.players[seat] ?? {};
  return (
    <>
      {desk.accounts.length > 1 && (
        <fieldset>
          <legend class="unseen">{t("Whose account", "Hvem sin konto")}</legend>
          <div class="choices whose">
            {desk.accounts.map((one) => (
              <Button
                key={one}
                look="quiet"
                pressed={one === seat}
                onClick={() => desk.choose(one)}
              >
                <SeatPiece seat={one} size={18} />
                <span class="cut">{kit.name(one)}</span>
              </Button>
            ))}
          </div>
        </fieldset>
      )}
      <section class="bank-card" style={{ "--own": pieceColour(kit.piece(seat)) }} data-own={seat}>
        <svg class="rose" viewBox="-20 -20 40 40" aria-hidden="true">
          <Rose />
        </svg>
        <h2 class="row">
          <SeatPiece seat={seat} size={24} />
          <span class="cut">{kit.name(seat)}</span>
        </h2>
        <p key={cash} class="balance" aria-live="polite">
          {kit.money(cash)}
        </p>
        {desk.view.options.holdings && (
          <p>{t(`Worth ${kit.money(wealth)}`, `Formue ${kit.money(wealth)}`)}</p>
        )}
      </section>
    </>
  );
}

/** Everyone's balance. With an account of one's own, a tap on another begins a payment. */
function Accounts({ seat }: { seat: number | undefined }) {
  const desk = useDesk();
  const kit = useKit();
  const { view } = desk;
  const canPay = seat !== undefined;
  return (
    <section class="stack accounts">
      <h2 class="label">
        {canPay ? t("Tap whom to pay", "Trykk på den du skal betale") : t("Balances", "Saldoer")}
      </h2>
      <ul>
        {view.players.map(({ cash, bankrupt }, other) => {
          const Tile = canPay && !bankrupt ? "button" : "div";
          return (
            other !== seat && (
              <li key={other} class={bankrupt ? "out" : ""}>
                <Tile
                  class="account sheet"
                  data-account={other}
                  onClick={() => Tile === "button" && desk.open({ name: "pay", other })}
                >
                  <SeatPiece seat={other} size={30} />
                  <span class="cut">{kit.name(other)}</span>
                  <b>{bankrupt ? t("Out", "Ute") : kit.money(cash)}</b>
                  {view.options.holdings && <HeldSets holdings={desk.holdings} seat={other} />}
                </Tile>
              </li>
            )
          );
        })}
      </ul>
      {canPay && (
        <div class="row even">
          <Button icon={Landmark} onClick={() => desk.open({ name: "pay", other: null })}>
            {t("Bank", "Banken")}
          </Button>
          <Button icon={Users} onClick={() => desk.open({ name: "pay", other: "everyone" })}>
            {t("Everyone", "Alle")}
          </Button>
          {view.pot !== null && (
            <Button onClick={() => desk.open({ name: "pay", other: "pot" })}>
              {t(`Pot ${kit.money(view.pot)}`, `Pott ${kit.money(view.pot)}`)}
            </Button>
          )}
        </div>
      )}
      {!canPay && !!view.pot && (
        <p>{t(`Pot ${kit.money(view.pot)}`, `Pott ${kit.money(view.pot)}`)}</p>
      )}
      {view.face === "unit" && (
        <p class="soft">
          {t("The banker is using the bank unit.", "Banksjefen bruker bankenheten.")}
        </p>
      )}
    </section>
  );
}

const ICONS = {
  start: "start",
  start_landing: "start",
  tax: "tax",
  jail_fine: "jail",
  pot: "parking",
  collision: "station",
  futurum: "futurum",
  tipping_prize: "tipping",
  tipping_loss: "tax",
} as const;

function Shortcuts({ seat }: { seat: number }) {
  const desk = useDesk();
  const kit = useKit();
  const { view } = desk;
  const [isColliding, setColliding] = useState(false);
  const everyday: Schemas["Everyday"][] = [
    ...view.everyday.filter(({ kind }) => kind !== "start"),
    ...(view.pot === null ? [] : [{ kind: "pot" as const, seat }]),
  ];
  return (
    <>
      {view.options.holdings && (
        <section class="stack">
          <h2 class="label">{t(...kit.rules.words.holdingsInBank)}</h2>
          <div class="row even">
            <Button icon={House} onClick={() => desk.open({ name: "holdings" })}>
              {t("Mine", "Mine")}
            </Button>
            <Button icon={ArrowLeftRight} onClick={() => desk.open({ name: "trade" })}>
              {t("Trade", "Bytt")}
            </Button>
            {kit.rules.hasPrices && (
              <Button icon={TrendingUp} onClick={() => desk.open({ name: "prices" })}>
                {t("Prices", "Kurser")}
              </Button>
            )}
          </div>
        </section>
      )}
      <section class="stack">
        <h2 class="label">{t("Everyday", "Faste beløp")}</h2>
        <div class="everyday">
          {everyday.map((item) => (
            <Button
              key={`${item.kind}${item.square}`}
              icon={iconOf({ kind: ICONS[item.kind] }) ?? CircleParking}
              move={item.kind}
              onClick={() =>
                item.kind === "collision" ? setColliding(true) : desk.review({ ...item, seat })
              }
            >
              {everydayName(kit, item)}
            </Button>
          ))}
        </div>
      </section>
      {isColliding && (
        <Dialog
          title={t("Whose train did you hit?", "Hvem sitt tog traff du?")}
          onClose={() => setColliding(false)}
        >
          {desk.playing
            .filter((other) => other !== seat)
            .map((other) => (
              <Button
                key={other}
                onClick={() => {
                  setColliding(false);
                  desk.review({ kind: "collision", seat, other });
                }}
              >
                <SeatPiece seat={other} />
                {kit.name(other)}
              </Button>
            ))}
        </Dialog>
      )}
    </>
  );
}
