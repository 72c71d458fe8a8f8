import { ArrowLeft, Pause, Play, StepBack, StepForward } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Edition, TableRecord } from "../api/types";
import { Board } from "../board/Board";
import { CloseUp } from "../board/CloseUp";
import { type Holding, holdingsOf } from "../board/holdings";
import { go } from "../device/route";
import { Log } from "../table/Log";
import { HeldSets } from "../table/Players";
import { Button } from "../ui/Button";
import { useAnswer, useIsSmall } from "../ui/hooks";
import { Loading, Notice } from "../ui/Notice";
import { pieceColour, SeatPiece } from "../ui/Piece";
import { Kit, KitContext, useKit } from "../words/kit";
import { t } from "../words/language";
import { errorText } from "../words/problems";
import { fetchRecord, movesOf, type Position, positionsOf } from "./record";
import "./replay.css";

const STEP_MS = 450;

export default function Replay({ id }: { id: string }) {
  const { value: record, error } = useAnswer(() => fetchRecord(id), id);
  const kit = useMemo(() => {
    const seats = record?.players.map((name, seat) => ({
      name,
      piece: record.table.seats[seat]?.piece ?? seat,
    }));
    return record && new Kit(record.edition as Edition, seats);
  }, [record]);
  if (error) return <Notice title={errorText(error)} />;
  if (!record || !kit) return <Loading />;
  return (
    <KitContext.Provider value={kit}>
      <Viewer id={id} record={record} />
    </KitContext.Provider>
  );
}

function Viewer({ id, record }: { id: string; record: TableRecord }) {
  const kit = useKit();
  const positions = useMemo(() => positionsOf(record), [record]);
  const moves = useMemo(() => movesOf(record), [record]);
  const last = positions.length - 1;
  const [at, setAt] = useState(0);
  const [isPlaying, setPlaying] = useState(false);
  useEffect(() => {
    if (at === last) setPlaying(false);
    if (!isPlaying) return;
    const timer = setTimeout(() => setAt(Math.min(last, at + 1)), STEP_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, at]);
  const position = positions[at] as Position;
  const holdings = withPrices(kit, position);
  const tokens = position.players.flatMap(({ square, bankrupt }, seat) =>
    bankrupt
      ? []
      : [
          {
            seat,
            square,
            inJail: "jail" in position && !!position.jail[seat]?.in_jail,
            onTurn: seat === position.turn,
          },
        ],
  );
  const isSmall = useIsSmall();
  const square = position.players[position.turn]?.square ?? 0;
  const place = t(
    `Round ${position.round}, move ${at} of ${last}`,
    `Runde ${position.round}, trekk ${at} av ${last}`,
  );
  const toggle = () => {
    if (at === last) setAt(0);
    setPlaying(!isPlaying);
  };
  return (
    <main class="replay">
      <Board holdings={holdings} tokens={tokens} marked={square} isCompact={isSmall}>
        {isSmall && <CloseUp holdings={holdings} tokens={tokens} square={square} />}
      </Board>
      <div class="replay-side">
        <header class="row">
          <Button
            look="quiet"
            icon={ArrowLeft}
            label={t("Back to the game", "Tilbake til spillet")}
            onClick={() => go("game", id)}
          />
          <h1>{t("Replay", "Reprise")}</h1>
          <p class="soft grow">{place}</p>
        </header>
        <div class="row">
          <Button
            icon={StepBack}
            repeats
            label={t("One move back", "Ett trekk tilbake")}
            onClick={() => setAt(Math.max(0, at - 1))}
          />
          <Button
            icon={isPlaying ? Pause : Play}
            label={isPlaying ? t("Pause", "Pause") : t("Play", "Spill av")}
            onClick={toggle}
          />
          <Button
            icon={StepForward}
            repeats
            label={t("One move on", "Ett trekk fram")}
            onClick={() => setAt(Math.min(last, at + 1))}
          />
          <input
            class="grow scrubber"
            type="range"
            aria-label={t("Move", "Trekk")}
            aria-valuetext={place}
            min={0}
            max={last}
            value={at}
            onInput={(event) => setAt(Number(event.currentTarget.value))}
          />
        </div>
        <ul class="players">
          {position.players.map(({ cash, bankrupt }, seat) => (
            <li key={seat} class={bankrupt ? "out" : ""} aria-current={seat === position.turn}>
              <div class="player" style={{ "--own": pieceColour(kit.piece(seat)) }}>
                <SeatPiece seat={seat} size={28} />
                <b class="who cut">{kit.name(seat)}</b>
                <b class="cash">{bankrupt ? t("Out", "Ute") : kit.money(cash)}</b>
                <HeldSets holdings={holdings} seat={seat} />
              </div>
            </li>
          ))}
        </ul>
        <div class="sheet log-sheet">
          <Log moves={moves.slice(Math.max(0, at - 30), at + 1)} />
        </div>
      </div>
    </main>
  );
}

/** A position names the value adjustment in force, and the card lists its prices. */
function withPrices(kit: Kit, position: Position): Holding[] {
  const card =
    "adjustment" in position && position.adjustment ? kit.card(position.adjustment) : undefined;
  const prices = card?.effect === "adjust_prices" ? card.prices : [];
  return holdingsOf(position).map((holding) => ({
    ...holding,
    price: prices.find(({ square }) => square === holding.square)?.price,
  }));
}
