import type { Message, Schemas } from "../api/types";
import type { Kit } from "./kit";
import { type Both, t } from "./language";

const PROPOSALS: Record<Schemas["VoteView"]["kind"], Both> = {
  undo: ["the undo", "å gjøre om"],
  stand_in: ["a bot as stand-in", "en bot som vikar"],
  link: ["a new link", "en ny lenke"],
  end: ["ending the game", "å avslutte spillet"],
};

export function playerOrHost(kit: Kit, seat: number | null): string {
  return seat === null ? t("The host", "Verten") : kit.name(seat);
}

/** What has happened to the table. */
export function noticeText(kit: Kit, { seat, notice }: Message): string {
  if (!notice) return "";
  const [who, whom] = [playerOrHost(kit, seat), kit.name(notice.about)];
  const proposal = t(...PROPOSALS[notice.vote ?? "undo"]);
  switch (notice.kind) {
    case "paused":
      return t(`${who} pauses the game`, `${who} setter spillet på pause`);
    case "resumed":
      return t(`${who} ends the pause`, `${who} avslutter pausen`);
    case "agreed":
      return t(`Everyone agrees to ${proposal}`, `Alle sier ja til ${proposal}`);
    case "said_no":
      return t(`${who} says no to ${proposal}`, `${who} sier nei til ${proposal}`);
    case "withdrawn":
      return t(`${who} no longer asks for ${proposal}`, `${who} trekker forslaget om ${proposal}`);
    case "unanswered":
      return t(
        `Not everyone answered, so it is a no to ${proposal}`,
        `Ikke alle svarte, så det blir nei til ${proposal}`,
      );
    case "stand_in":
      return t(`A bot now plays for ${whom}`, `En bot spiller nå for ${whom}`);
    case "took_over":
      return t(`${whom} takes over from the bot`, `${whom} tar over etter boten`);
    case "seat_moved":
      return t(`${whom} now plays on another device`, `${whom} spiller nå på en annen enhet`);
    case "time_up":
      return t("Playing time is over", "Spilletiden er ute");
    case "ended":
      return t("The game is ended early", "Spillet avsluttes før tiden");
    case "rematch":
      return t(`${who} starts a rematch`, `${who} starter en omkamp`);
  }
}
