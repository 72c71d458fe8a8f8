import { ArrowLeftRight, Hourglass, Lightbulb, Smartphone, Undo2, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { adviceText } from "../advice/words";
import { showsTips, tipsSeen } from "../device/settings";
import { Button } from "../ui/Button";
import { useKit } from "../words/kit";
import { t } from "../words/language";
import { explain } from "../words/squares";
import { Countdown } from "./Countdown";
import { useSession } from "./session";
import { open } from "./sheets";

/** All that lies beside the question. It is above it, so that the answers keep their places. */
export function Notices() {
  return (
    <>
      <FirstTime />
      <Handovers />
      <StandIns />
      <Kept />
      <Offers />
      <TakeBack />
    </>
  );
}

function Offers() {
  const session = useSession();
  const kit = useKit();
  const { seats, table } = session;
  const offers = session.view.offers.filter(
    (offer) => seats.includes(offer.to) || seats.includes(offer.seat),
  );
  return (
    <>
      {offers.map((offer) => (
        <div key={offer.id} class="aside row" data-offer={offer.id}>
          <ArrowLeftRight size={18} aria-hidden="true" />
          <p class="grow">
            {t(
              `${kit.shortName(offer.seat)} offers ${kit.shortName(offer.to)} a trade`,
              `${kit.shortName(offer.seat)} tilbyr ${kit.shortName(offer.to)} et bytte`,
            )}
          </p>
          {offer.id === table.awaited_offer && <Countdown seconds={table.seconds_left.offer} />}
          <Button onClick={() => open({ name: "offer", id: offer.id })}>
            {t("See it", "Se på det")}
          </Button>
        </div>
      ))}
    </>
  );
}

/** Moves that wait for the next pause in play. */
function Kept() {
  const kit = useKit();
  return (
    <>
      {useSession().sender.kept.value.map(({ seat, actions, cancel }, index) => {
        const [who, what] = [kit.shortName(seat), actions[0] && adviceText(kit, actions[0])];
        return (
          <div key={index} class="aside row" role="status">
            <Hourglass size={18} aria-hidden="true" />
            <p class="grow">
              {t(`${who} waits for a pause: ${what}`, `${who} venter på en pause: ${what}`)}
              {actions.length > 1 && " …"}
            </p>
            <Button about={actions} onClick={cancel}>
              {t("Cancel", "Avbryt")}
            </Button>
          </div>
        );
      })}
    </>
  );
}

/** A new link that waits to be opened, or that a vote has let this device make. */
export function Handovers() {
  const { table, seats } = useSession();
  const kit = useKit();
  return (
    <>
      {table.seats.map(({ is_moving, link_by }, seat) => {
        const who = kit.shortName(seat);
        const mayMake = link_by !== null && seats.includes(link_by);
        if (!is_moving && !mayMake) return null;
        return (
          <div key={seat} class="aside row" role="status">
            <Smartphone size={18} aria-hidden="true" />
            <p class="grow">
              {is_moving
                ? t(`${who} is moving to another device`, `${who} flytter til en annen enhet`)
                : t(`You may make ${who} a new link`, `Du kan lage en ny lenke til ${who}`)}
            </p>
            {mayMake && (
              <Button onClick={() => open({ name: "people" })}>{t("Show", "Vis")}</Button>
            )}
          </div>
        );
      })}
    </>
  );
}

function TakeBack() {
  const session = useSession();
  const seat = session.table.may_take_back;
  if (seat === null || !session.seats.includes(seat)) return null;
  const version = session.version;
  return (
    <Button
      look="quiet"
      icon={Undo2}
      move="take-back"
      onClick={() => session.sender.tell(seat, "take_back", { version })}
    >
      {t("Take that back", "Angre det siste")}
    </Button>
  );
}

function StandIns() {
  const session = useSession();
  const kit = useKit();
  return (
    <>
      {session.seats
        .filter((seat) => session.table.seats[seat]?.stand_in)
        .map((seat) => (
          <div key={seat} class="aside row">
            <p class="grow">
              {t(`A bot is playing for ${kit.name(seat)}`, `En bot spiller for ${kit.name(seat)}`)}
            </p>
            <Button
              move="take-over"
              onClick={() => session.sender.tell(seat, "stand_in", { seat, on: false })}
            >
              {t("Take over", "Ta over")}
            </Button>
          </div>
        ))}
    </>
  );
}

/** Explains each kind of square the first time that one of this device's players lands on it. */
function FirstTime() {
  const session = useSession();
  const kit = useKit();
  const [square, setSquare] = useState<number | null>(null);
  const last = session.moves.value.at(-1);
  useEffect(() => {
    const landing = last?.events.find(
      (event) => event.type === "moved" && session.seats.includes(event.seat),
    );
    if (landing?.type !== "moved") return;
    const kind = `${kit.edition.rules}/${kit.square(landing.square).kind}`;
    const isNew = showsTips.peek() && !tipsSeen.peek().includes(kind);
    setSquare(isNew ? landing.square : null);
    if (isNew) tipsSeen.value = [...tipsSeen.peek(), kind];
  }, [last]);
  const { turn, players, question } = session.view;
  const isThere = session.seats.includes(turn) && players[turn]?.square === square;
  // These questions explain themselves, and need the room.
  const isCrowded = ["auction", "debt", "tip"].includes(question?.type ?? "");
  if (square === null || !isThere || isCrowded || session.table.vote) return null;
  return (
    <div class="aside row" role="note">
      <Lightbulb size={18} aria-hidden="true" />
      <p class="grow">
        <b>{kit.place(square)}:</b> {explain(kit, kit.square(square))}
      </p>
      <Button
        look="quiet"
        icon={X}
        label={t("Hide the tip", "Skjul tipset")}
        onClick={() => setSquare(null)}
      />
    </div>
  );
}
