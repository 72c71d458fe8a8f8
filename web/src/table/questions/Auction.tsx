import type { Schemas } from "../../api/types";
import { SeatPiece } from "../../ui/Piece";
import { useKit } from "../../words/kit";
import { t } from "../../words/language";
import { DeedCard } from "../DeedCard";
import { useSession } from "../session";
import { Bidding } from "./Bidding";

type Props = { question: Schemas["AuctionQuestion"] };

export function Auction({ question }: Props) {
  const session = useSession();
  // In the order in which they will be asked.
  const asked = question.bidders.indexOf(question.seat);
  const held = [...question.bidders.slice(asked), ...question.bidders.slice(0, asked)].filter(
    (seat) => session.seats.includes(seat) && !session.table.seats[seat]?.stand_in,
  );
  const hasDeed = question.lot === "deed" || question.lot === "share";
  return (
    <>
      <div class={hasDeed ? "with-deed" : ""}>
        {hasDeed && <DeedCard square={question.square} view={session.view} />}
        <Bidders question={question} />
      </div>
      {held.length > 0 && <Bidding question={question} held={held} />}
    </>
  );
}

export function Bidders({ question }: Props) {
  const kit = useKit();
  const { leader, passed } = question;
  return (
    <div class="bidders">
      <p class="label">
        {leader === null ? t("Opens at", "Utrop") : t("Highest bid", "Høyeste bud")}
      </p>
      <p class="figure">{kit.money(leader === null ? question.lowest : question.bid)}</p>
      <ul class={question.bidders.length > 4 ? "many" : ""}>
        {question.bidders.map((seat) => (
          <li key={seat} class="row" aria-current={seat === question.seat}>
            <SeatPiece seat={seat} size={16} />
            <span class="cut grow">{kit.name(seat)}</span>
            {seat === leader && <span class="badge">{t("leads", "leder")}</span>}
            {passed.includes(seat) && <span class="soft">{t("passed", "pass")}</span>}
          </li>
        ))}
      </ul>
    </div>
  );
}
