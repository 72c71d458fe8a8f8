import { Play } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { HintButton } from "../../advice/HintButton";
import type { Question } from "../../api/types";
import { Button } from "../../ui/Button";
import { SeatPiece } from "../../ui/Piece";
import { useShifts } from "../../ui/taps";
import { useKit } from "../../words/kit";
import { t } from "../../words/language";
import { Countdown } from "../Countdown";
import { Notices } from "../Notices";
import { type Session, useSession } from "../session";
import { Vote } from "../Vote";
import { Auction } from "./Auction";
import { Broker, ChooseSeller, LastClaims, PickShare, Tip } from "./choices";
import { Debt, Mortgages } from "./Debt";
import { sentence } from "./sentence";
import { Buy, EndTurn, LastBuilding, Roll } from "./turn";
import "./questions.css";

export function QuestionPanel() {
  const session = useSession();
  const kit = useKit();
  const { table, version } = session;
  const { question } = session.view;
  const panel = useRef<HTMLElement>(null);
  const identity = identityOf(session);
  useShifts(panel);

  // The keyboard goes to the main button of each new question, and otherwise stays where it is.
  const asked = useRef("");
  useEffect(() => {
    const focused = document.activeElement;
    const isLost = focused === document.body || focused === panel.current;
    const isOnMove = panel.current?.contains(focused) && focused?.hasAttribute("data-move");
    const now = `${identity} ${question?.seat}`;
    if (isLost || (isOnMove && asked.current !== now))
      (panel.current?.querySelector<HTMLElement>(".main") ?? panel.current)?.focus({
        preventScroll: true,
      });
    asked.current = now;
  }, [version, table.paused]);

  if (!question) return null;
  const isMine = session.seats.includes(question.seat) && !table.seats[question.seat]?.stand_in;
  const isStill = table.paused || table.vote !== null;
  return (
    <section
      ref={panel}
      class="question sheet stack"
      tabIndex={-1}
      aria-labelledby="sentence"
      data-question={question.type}
      data-mine={isMine}
      data-version={version}
    >
      <Notices />
      <header class="row">
        <SeatPiece seat={table.vote?.by ?? question.seat} size={30} />
        <h2 id="sentence" class="grow" aria-live="polite">
          {sentence(kit, session)}
        </h2>
        {!isStill && <Countdown seconds={table.seconds_left.answer} />}
        {isMine && table.gives_help && !isStill && (
          <HintButton key={version} seat={question.seat} />
        )}
      </header>
      {table.vote ? <Vote vote={table.vote} /> : table.paused && <PlayOn />}
      {/* Hidden and not removed, so that what has been typed is there when play goes on. */}
      <div class="answers stack" hidden={isStill}>
        <Controls key={identity} question={question} isMine={isMine} />
      </div>
    </section>
  );
}

/** What has been typed or picked lasts as long as this does. An auction is one question for all. */
function identityOf({ view: { question, round, turn }, moves }: Session): string {
  if (question?.type !== "auction") return `${round} ${turn} ${question?.type} ${question?.seat}`;
  const opening = moves.value.findLast(({ events }) =>
    events.some(({ type }) => type === "auction_started" || type === "undone"),
  );
  return `auction ${opening?.version}`;
}

function PlayOn() {
  const { speaker, sender, table } = useSession();
  if (speaker === null) return null;
  if (table.awaited.length) {
    return (
      <Button move="start-without" onClick={() => sender.tell(speaker, "start_without", {})}>
        {t("Start with a bot as stand-in", "Start med en bot som vikar")}
      </Button>
    );
  }
  return (
    <Button
      look="main"
      icon={Play}
      move="play-on"
      onClick={() => sender.tell(speaker, "pause", { on: false })}
    >
      {t("Play on", "Spill videre")}
    </Button>
  );
}

function Controls({ question, isMine }: { question: Question; isMine: boolean }) {
  if (question.type === "auction") return <Auction question={question} />;
  if (!isMine) return null;
  const { seat } = question;
  switch (question.type) {
    case "roll":
      return <Roll seat={seat} />;
    case "end_turn":
      return <EndTurn seat={seat} />;
    case "buy":
      return <Buy question={question} />;
    case "debt":
      return <Debt question={question} />;
    case "mortgages":
      return <Mortgages question={question} />;
    case "last_building":
    case "place_building":
    case "buy_building":
      return <LastBuilding question={question} />;
    case "broker":
      return <Broker seat={seat} />;
    case "tip":
      return <Tip seat={seat} />;
    case "choose_seller":
      return <ChooseSeller question={question} />;
    case "pick_share":
      return <PickShare seat={seat} />;
    case "last_claims":
      return <LastClaims seat={seat} />;
  }
}
