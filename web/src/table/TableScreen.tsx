import { useEffect } from "preact/hooks";
import { useWakeLock } from "../ui/awake";
import { Brand } from "../ui/Brand";
import { useIsSmall } from "../ui/hooks";
import { Claims } from "./Claims";
import { Dice, DrawnCard } from "./Dice";
import { Sheets } from "./dialogs/Sheets";
import { Ending } from "./Ending";
import { GameBoard } from "./GameBoard";
import { Heading } from "./Heading";
import { Latest, TableLog } from "./Log";
import { Players } from "./Players";
import { QuestionPanel } from "./questions/QuestionPanel";
import { useSession } from "./session";
import { close, open } from "./sheets";
import { Announcer, useTurnSignal } from "./signals";
import { MenuButton, Tools } from "./Tools";
import { VoteAboveDialog } from "./Vote";
import "./happenings.css";
import "./table.css";
import "./phone.css";

const openHoldings = (seat: number) => open({ name: "holdings", seat });
const openSquare = (square: number) => open({ name: "square", square });

export function TableScreen() {
  const session = useSession();
  const isSmall = useIsSmall();
  const { vote } = session.table;
  useTurnSignal();
  useWakeLock();
  useEffect(() => close, []);
  const hasEnded = session.view.result && !session.stage.isActing.value;
  return (
    <>
      {hasEnded ? <Ending top={<Top />} /> : isSmall ? <OnAPhone /> : <OnALargeScreen />}
      <Announcer />
      <Sheets />
      {vote && <VoteAboveDialog key={vote.id} vote={vote} />}
    </>
  );
}

function Top() {
  return (
    <header class="top row">
      <Brand short />
      <Heading />
      <MenuButton />
    </header>
  );
}

function OnAPhone() {
  return (
    <main class="table small">
      <Players onOpen={openHoldings} isStrip />
      <GameBoard isCompact onOpen={openSquare}>
        <Heading />
        <div class="on-show">
          <Dice />
          <DrawnCard />
        </div>
      </GameBoard>
      <div class="dock">
        <Latest />
        <QuestionPanel />
      </div>
      <Tools isSmall>
        <Claims />
      </Tools>
    </main>
  );
}

function OnALargeScreen() {
  return (
    <main class="table large" style={{ "--players": useSession().view.players.length }}>
      <GameBoard onOpen={openSquare}>
        <div class="on-show">
          <Dice />
          <DrawnCard />
        </div>
        <QuestionPanel />
      </GameBoard>
      <div class="side">
        <Top />
        <Players onOpen={openHoldings} />
        <Tools>
          <Claims />
        </Tools>
        <div class="sheet log-sheet">
          <TableLog />
        </div>
      </div>
    </main>
  );
}
