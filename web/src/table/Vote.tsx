import { useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { SeatPiece } from "../ui/Piece";
import { type Kit, useKit } from "../words/kit";
import { listOf, t } from "../words/language";
import { logLines } from "../words/log";
import { Countdown } from "./Countdown";
import { type Session, useSession } from "./session";

type Props = { vote: Schemas["VoteView"] };

/** Who has yet to answer, and the answers that this device can give. */
export function Vote({ vote }: Props) {
  const { seats, sender } = useSession();
  const kit = useKit();
  const voter = seats.find((seat) => vote.waiting_for.includes(seat));
  const answer = (seat: number, agrees: boolean) =>
    sender.tell(seat, "vote", { vote: vote.id, agrees });
  const waiting = listOf(vote.waiting_for.map(kit.name));
  return (
    <>
      <p>
        {t(`Waiting for ${waiting}.`, `Venter på ${waiting}.`)}{" "}
        <Countdown seconds={vote.seconds} runsInPause />
      </p>
      {voter !== undefined ? (
        <div class="row">
          <SeatPiece seat={voter} />
          <b class="grow cut">{kit.name(voter)}</b>
          <Button move="vote-no" about={voter} onClick={() => answer(voter, false)}>
            {t("No", "Nei")}
          </Button>
          <Button look="main" move="vote-yes" about={voter} onClick={() => answer(voter, true)}>
            {t("I agree", "Det er greit")}
          </Button>
        </div>
      ) : (
        seats.includes(vote.by) && (
          <Button onClick={() => answer(vote.by, false)}>{t("Never mind", "Glem det")}</Button>
        )
      )}
    </>
  );
}

/** The question lies under any open dialog, so a voter who has one open is asked above it. */
export function VoteAboveDialog({ vote }: Props) {
  const session = useSession();
  const kit = useKit();
  const [isOpen, setOpen] = useState(() => !!document.querySelector("dialog[open]"));
  if (!isOpen || !session.seats.some((seat) => vote.waiting_for.includes(seat))) return null;
  return (
    <Dialog title={t("A vote", "Avstemning")} onClose={() => setOpen(false)}>
      <b>{proposalText(kit, session, vote)}</b>
      <Vote vote={vote} />
    </Dialog>
  );
}

export function proposalText(kit: Kit, session: Session, vote: Props["vote"]): string {
  const [who, whom] = [kit.shortName(vote.by), kit.name(vote.about)];
  switch (vote.kind) {
    case "end":
      return t(
        `${who} wants to end the game and count wealth`,
        `${who} vil avslutte spillet og telle opp`,
      );
    case "stand_in":
      return t(`${who} wants a bot to play for ${whom}`, `${who} vil la en bot spille for ${whom}`);
    case "link":
      return t(
        `${who} wants to make ${whom} a new link`,
        `${who} vil lage en ny lenke til ${whom}`,
      );
    case "undo": {
      const since = logLines(kit, session.moves.value).find(
        ({ version }) => version > (vote.about ?? 0),
      );
      const first = since?.text ?? "…";
      return t(
        `${who} wants to undo everything from “${first}”`,
        `${who} vil gjøre om alt fra og med «${first}»`,
      );
    }
  }
}
