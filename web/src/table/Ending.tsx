import { RotateCcw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Story } from "../advice/Story";
import type { Schemas } from "../api/types";
import { Scene } from "../board/Scene";
import { RecordButtons } from "../replay/RecordButtons";
import { fetchRecord } from "../replay/record";
import { WealthChart } from "../replay/WealthChart";
import { Button } from "../ui/Button";
import { useAnswer } from "../ui/hooks";
import { SeatPiece } from "../ui/Piece";
import { winnersText } from "../words/events";
import { useKit } from "../words/kit";
import { type Both, t } from "../words/language";
import { enterRematch } from "./Announcements";
import { useSession } from "./session";
import "./ending.css";

type Result = Schemas["Result"];

const LINES: Record<Schemas["WealthLine"]["kind"], Both> = {
  cash: ["Cash", "Kontanter"],
  deeds: ["Properties", "Eiendommer"],
  mortgaged: ["Mortgaged properties", "Pantsatte eiendommer"],
  houses: ["Houses", "Hus"],
  hotels: ["Hotels", "Hoteller"],
  shares: ["Shares", "Aksjer"],
};

const ENDINGS: Record<Result["ending"], Both> = {
  last_survivor: ["The last one standing", "Alle de andre er ute"],
  bankruptcy: [
    "Richest when a bankruptcy ended the game",
    "Rikest da en konkurs avsluttet spillet",
  ],
  time: ["Richest when play stopped", "Rikest da spillet ble avsluttet"],
};

export function Ending({ top }: { top: ComponentChildren }) {
  const session = useSession();
  const kit = useKit();
  const result = session.view.result as Result;
  const record = useAnswer(
    () => fetchRecord(session.id),
    `${session.id} ${session.isConnected.value}`,
  ).value;
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => title.current?.focus(), []);
  const player = session.speaker;
  const { rematch } = session.table;
  const playAgain = async () => {
    if (player !== null && !rematch) await session.sender.tell(player, "play_again", {});
    enterRematch(session);
  };
  return (
    <main class="page ending">
      {top}
      <section class="laurels">
        <Scene edition={kit.edition} />
        <div class="sheet">
          <div class="row">
            {result.winners.map((seat) => (
              <SeatPiece key={seat} seat={seat} size={72} />
            ))}
          </div>
          <h2 ref={title} tabIndex={-1}>
            {winnersText(kit, result.winners)}
          </h2>
          <p class="soft">{t(...ENDINGS[result.ending])}</p>
        </div>
      </section>
      <div class="row wrap after">
        {(player !== null || rematch) && (
          <Button look="main" icon={RotateCcw} move="rematch" onClick={playAgain}>
            {rematch
              ? t("Join the rematch", "Bli med på omkampen")
              : t("Play again", "Spill igjen")}
          </Button>
        )}
        <RecordButtons id={session.id} />
      </div>
      <div class="reckoning">
        <Count result={result} players={session.view.players} />
        <section class="sheet stack">
          <h2>{t("Wealth over time", "Formue gjennom spillet")}</h2>
          {record && <WealthChart record={record} />}
        </section>
      </div>
      {record && <Story record={record} />}
    </main>
  );
}

export function Count({ result, players }: { result: Result; players: { bankrupt: boolean }[] }) {
  const kit = useKit();
  const counts = result.wealth
    .map((lines, seat) => ({
      seat,
      lines,
      total: lines.reduce((sum, line) => sum + line.amount, 0),
    }))
    .sort((a, b) => b.total - a.total);
  return (
    <section class="sheet stack">
      <h2>{t("The count", "Opptellingen")}</h2>
      <ol class="lines count">
        {counts.map(({ seat, lines, total }) => (
          <li key={seat}>
            <p class="row">
              <SeatPiece seat={seat} size={26} />
              <b class="grow cut">{kit.name(seat)}</b>
              <b>{players[seat]?.bankrupt ? t("Bankrupt", "Konkurs") : kit.money(total)}</b>
            </p>
            {lines.map(
              ({ kind, amount }) =>
                amount > 0 && (
                  <p key={kind} class="row soft">
                    <span class="grow">{t(...LINES[kind])}</span>
                    {kit.money(amount)}
                  </p>
                ),
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
