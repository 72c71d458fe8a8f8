import {
  Bot,
  Fence,
  Footprints,
  KeyRound,
  type LucideIcon,
  Plane,
  SkipForward,
  WifiOff,
} from "lucide-preact";
import { memo } from "preact/compat";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Holding, heldBy, holdingAt, holdingsOf } from "../board/holdings";
import { Swatch } from "../board/Patterns";
import { animationPace } from "../device/settings";
import { pieceColour, SeatPiece } from "../ui/Piece";
import { useKit } from "../words/kit";
import { t } from "../words/language";
import { type Session, useSession } from "./session";
import "./players.css";

interface Props {
  onOpen?: (seat: number) => void;
  /** One row across a phone, with room for names and cash alone. */
  isStrip?: boolean;
}

export function Players({ onOpen, isStrip }: Props) {
  const session = useSession();
  const kit = useKit();
  const { view } = session;
  const holdings = holdingsOf(view);
  const Row = onOpen ? "button" : "div";
  return (
    <ul
      class={`players ${isStrip ? "strip" : ""} ${crowd(view.players.length)}`}
      aria-label={t("Players", "Spillere")}
    >
      {view.players.map((player, seat) => (
        <li
          key={seat}
          class={player.bankrupt ? "out" : ""}
          aria-current={seat === view.turn && !view.result}
        >
          <Row
            class="player"
            style={{ "--own": pieceColour(kit.piece(seat)) }}
            data-purse={seat}
            onClick={() => onOpen?.(seat)}
          >
            <SeatPiece seat={seat} size={isStrip ? 14 : 34} />
            <span class="who row">
              <b class="cut">{player.name}</b>
              {signsOf(session, seat).map(([Icon, name]) => (
                <Icon key={name} size={15} role="img" aria-label={name}>
                  <title>{name}</title>
                </Icon>
              ))}
            </span>
            <b class="cash">
              {player.bankrupt ? (
                t("Out", "Ute")
              ) : (
                <Counter seat={seat} isBare={!!isStrip && view.players.length > 4} />
              )}
            </b>
            {!isStrip && <HeldSets holdings={holdings} seat={seat} />}
            {!isStrip && !player.bankrupt && (
              <span class="wealth soft">
                {t(`worth ${kit.figure(player.wealth)}`, `formue ${kit.figure(player.wealth)}`)}
              </span>
            )}
          </Row>
        </li>
      ))}
    </ul>
  );
}

function signsOf({ view, table }: Session, seat: number): [LucideIcon, string][] {
  const at = table.seats[seat];
  const jail = "jail" in view ? view.jail[seat] : undefined;
  const train = "trains" in view ? view.trains[seat] : undefined;
  const signs: [unknown, LucideIcon, string][] = [
    [at?.bot || at?.stand_in, Bot, t("Played by a bot", "Spilles av en bot")],
    [!at?.bot && !at?.present, WifiOff, t("Away", "Borte")],
    [jail?.in_jail, Fence, t("In jail", "I fengsel")],
    [jail?.cards.length, KeyRound, t("Has a jail card", "Har fengselskort")],
    [
      "in_first_lap" in view && view.in_first_lap.includes(seat),
      Footprints,
      t("In the first lap", "På første runde"),
    ],
    [train?.misses_throw, SkipForward, t("Misses a throw", "Står over et kast")],
    [train?.moves_double, Plane, t("Moves double next", "Flytter dobbelt neste gang")],
  ];
  return signs.flatMap(([shown, icon, name]) => (shown ? [[icon, name]] : []));
}

/** A small card for each deed or share, grouped by colour. */
export const HeldSets = memo(({ holdings, seat }: { holdings: Holding[]; seat: number }) => {
  const kit = useKit();
  const held = heldBy(holdings, seat);
  const groups = kit
    .sets()
    .map((set) => ({ set, squares: held.filter((square) => set.squares.includes(square)) }))
    .filter(({ squares }) => squares.length > 0);
  const summary = groups.map(({ set, squares }) => `${set.name} ${squares.length}`).join(", ");
  return (
    <span
      class="held"
      role="img"
      aria-label={summary || t("No holdings", "Eier ingenting")}
      title={summary}
    >
      {groups.map(({ set, squares }) => (
        <span key={set.id}>
          {squares.map((square, index) => (
            <Swatch
              key={index}
              set={set}
              class={holdingAt(holdings, square)?.mortgaged ? "chip mortgaged" : "chip"}
            />
          ))}
        </span>
      ))}
    </span>
  );
});

/** An amount that counts its way to each new value. */
function Counter({ seat, isBare }: { seat: number; isBare: boolean }) {
  const kit = useKit();
  const amount = useSession().stage.cash.value[seat] ?? 0;
  const [shown, setShown] = useState(amount);
  const latest = useRef(shown);
  latest.current = shown;
  useEffect(() => {
    const [from, start, length] = [latest.current, performance.now(), 450 * animationPace()];
    const step = kit.edition.currency.smallest;
    let frame = 0;
    const count = () => {
      const part = length ? Math.min(1, (performance.now() - start) / length) : 1;
      setShown(part < 1 ? Math.round((from + (amount - from) * part) / step) * step : amount);
      if (part < 1) frame = requestAnimationFrame(count);
    };
    count();
    return () => cancelAnimationFrame(frame);
  }, [amount]);
  return (
    <span class={shown < amount ? "gain" : shown > amount ? "loss" : ""}>
      {isBare ? kit.figure(shown) : kit.money(shown)}
    </span>
  );
}

const crowd = (count: number) => (count > 6 ? "over-five over-six" : count > 5 ? "over-five" : "");
