import { useEffect } from "preact/hooks";
import { Scene } from "../board/Scene";
import { redirect } from "../device/route";
import { AddressChoice } from "../lobby/addresses";
import { codeText, LoopbackOnly, Qr, useJoinLink } from "../lobby/Invitation";
import { Dice, DrawnCard } from "../table/Dice";
import { Count } from "../table/Ending";
import { GameBoard } from "../table/GameBoard";
import { Heading } from "../table/Heading";
import { Log } from "../table/Log";
import { Handovers } from "../table/Notices";
import { Players } from "../table/Players";
import { Bidders } from "../table/questions/Auction";
import { sentence } from "../table/questions/sentence";
import { useSession } from "../table/session";
import { Vote } from "../table/Vote";
import { useWakeLock } from "../ui/awake";
import { useOffline } from "../ui/offline";
import { Piece } from "../ui/Piece";
import { useKit } from "../words/kit";
import { inLanguage, t } from "../words/language";
import "./screen.css";

/** For a television: everything readable across a room, and no controls. */
export default function SharedScreen() {
  const session = useSession();
  const kit = useKit();
  const offline = useOffline();
  const { rematch, vote } = session.table;
  useWakeLock();
  useEffect(() => {
    if (rematch) redirect("screen", rematch.id, rematch.code);
  }, [rematch?.id]);
  if (!session.stateOf(null).view) return <Gathering />;
  const { question, result } = session.view;
  return (
    <main class="table large screen">
      <GameBoard>
        <div class="on-show">
          {!result && <Dice />}
          {!result && <DrawnCard />}
        </div>
        <section class="question sheet stack" data-question={question?.type ?? "none"}>
          <h2 aria-live="polite">{sentence(kit, session)}</h2>
          {vote && <Vote vote={vote} />}
          {!vote && question?.type === "auction" && <Bidders question={question} />}
          <Handovers />
        </section>
      </GameBoard>
      <div class="side">
        <header class="row">
          <Heading />
          {!offline && <JoinCode />}
        </header>
        {result ? <Count result={result} players={session.view.players} /> : <Players />}
        <div class="sheet log-sheet">
          <Log moves={session.moves.value.slice(-12)} messages={session.messages.value} isPlain />
        </div>
      </div>
    </main>
  );
}

function JoinCode() {
  const link = useJoinLink();
  return (
    <div class="row join-code">
      <b>{codeText(useSession().table.code)}</b>
      {link && <Qr text={link} />}
    </div>
  );
}

function Gathering() {
  const { table } = useSession();
  const { edition } = useKit();
  const link = useJoinLink();
  return (
    <main class="gathering">
      <Scene edition={edition} />
      <section class="sheet stack">
        <h1>{inLanguage(edition.name)}</h1>
        {link ? (
          <p>
            {t("Point your phone's camera here to join", "Rett mobilkameraet hit for å bli med")}
          </p>
        ) : (
          <LoopbackOnly />
        )}
        <JoinCode />
        {link && <p class="soft">{new URL(link).host}</p>}
        <AddressChoice />
      </section>
      <ul class="stack">
        {table.seats.map(
          ({ name, piece }) =>
            name && (
              <li key={name} class="sheet row">
                <Piece piece={piece ?? 0} size={48} />
                <span class="cut">{name}</span>
              </li>
            ),
        )}
      </ul>
    </main>
  );
}
