import { useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { useOrigin } from "../../lobby/addresses";
import { Invitation, LinkCard, SharedScreenLink } from "../../lobby/Invitation";
import { Button } from "../../ui/Button";
import { ConfirmButton, Dialog } from "../../ui/Dialog";
import { OneDeviceOnly } from "../../ui/Notice";
import { useOffline } from "../../ui/offline";
import { SeatPiece } from "../../ui/Piece";
import { attempt } from "../../ui/toast";
import { useKit } from "../../words/kit";
import { t } from "../../words/language";
import { reasonText } from "../../words/problems";
import { useSession, type Who } from "../session";
import { close } from "../sheets";

export function People({ onClose = close }: { onClose?: () => void }) {
  const session = useSession();
  const [showsHostsLink, showHostsLink] = useState(false);
  const offline = useOffline();
  const hostToken = session.tokenFor("host");
  return (
    <Dialog title={t("Seats and devices", "Plasser og enheter")} onClose={onClose}>
      <ul class="lines">
        {session.table.seats.map(
          (seat, number) =>
            !seat.bot && seat.name && <Person key={number} seat={number} onProposed={onClose} />,
        )}
      </ul>
      {hostToken && !offline && (
        <Button onClick={() => showHostsLink(true)}>
          {t("Be host on another device too", "Vær vert på en annen enhet også")}
        </Button>
      )}
      {offline ? (
        <>
          <SharedScreenLink />
          <OneDeviceOnly />
        </>
      ) : (
        <Invitation />
      )}
      {hostToken && showsHostsLink && (
        <Link
          title={t("The host's link", "Vertens lenke")}
          token={hostToken}
          onClose={() => showHostsLink(false)}
        />
      )}
    </Dialog>
  );
}

function Link({ title, token, onClose }: { title: string; token: string; onClose: () => void }) {
  const origin = useOrigin() ?? location.origin;
  return (
    <Dialog title={title} onClose={onClose}>
      <p>
        {t(
          "Open this on the other device. Show it to nobody else.",
          "Åpne denne på den andre enheten. Ikke vis den til andre.",
        )}
      </p>
      <LinkCard url={`${origin}/#/game/${useSession().id}/${token}`} />
    </Dialog>
  );
}

function Person({ seat, onProposed }: { seat: number; onProposed: () => void }) {
  const session = useSession();
  const { sender, seats, table } = session;
  const { present, stand_in, link_by } = table.seats[seat] as Schemas["SeatView"];
  const name = useKit().name(seat);
  const isHere = seats.includes(seat);
  const who = isHere ? seat : session.isHost ? "host" : null;
  const linker = who ?? seats.find((own) => own === link_by) ?? null;
  const isRunning = !!session.stateOf(null).view && !session.stateOf(null).over;
  const [voter] = seats;
  const proposal = (kind: "stand_in" | "link", words: string) =>
    voter !== undefined && (
      <Button
        move={`propose-${kind}`}
        off={
          present ? reasonText("player_present") : !table.host_is_away && reasonText("host_present")
        }
        onClick={async () =>
          (await sender.tell(voter, "propose", { kind, about: seat })) && onProposed()
        }
      >
        {words}
      </Button>
    );
  return (
    <li class="stack" data-person={seat}>
      <p class="row">
        <SeatPiece seat={seat} />
        <b class="grow cut">{name}</b>
        <span class="soft">
          {isHere
            ? t("on this device", "på denne enheten")
            : present
              ? t("connected", "tilkoblet")
              : t("away", "borte")}
        </span>
      </p>
      <div class="row wrap">
        {linker !== null ? (
          <Moving seat={seat} who={linker} />
        ) : (
          isRunning && proposal("link", t("Propose a new link", "Foreslå en ny lenke"))
        )}
        {isRunning && who !== null && (
          <Button
            pressed={stand_in}
            move="stand-in"
            about={stand_in}
            onClick={() => sender.tell(who, "stand_in", { seat, on: !stand_in })}
          >
            {t("Let a bot play", "La en bot spille")}
          </Button>
        )}
        {isRunning &&
          who === null &&
          !stand_in &&
          proposal("stand_in", t("Propose a bot as stand-in", "Foreslå en bot som vikar"))}
      </div>
    </li>
  );
}

/** The ways to give the seat to another device, or to take it to this one. */
function Moving({ seat, who }: { seat: number; who: Who }) {
  const session = useSession();
  const name = useKit().name(seat);
  const [token, setToken] = useState<string | null>(null);
  const isMoving = session.table.seats[seat]?.is_moving;
  const move = (on: boolean, then: (token: string | null) => void) =>
    attempt(async () => then((await session.sender.ask(who, "move_seat", { seat, on })).token));
  if (useOffline()) return null;
  return (
    <>
      <Button move="new-link" onClick={() => move(true, setToken)}>
        {who === seat
          ? t("Move to another device", "Flytt til en annen enhet")
          : t("New link", "Ny lenke")}
      </Button>
      {who !== seat && (
        <ConfirmButton
          move="play-here"
          name={t("Play here", "Spill her")}
          warning={t(
            `${name}'s old device loses the seat.`,
            `Den gamle enheten til ${name} mister plassen.`,
          )}
          onConfirm={() => move(true, (token) => session.addToken(token))}
        />
      )}
      {isMoving && (
        <Button onClick={() => move(false, setToken)}>
          {t("Take the link back", "Trekk lenken tilbake")}
        </Button>
      )}
      {isMoving && token && (
        <Link
          title={t(`${name}'s link`, `Lenken til ${name}`)}
          token={token}
          onClose={() => setToken(null)}
        />
      )}
    </>
  );
}
