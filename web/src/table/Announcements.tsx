import { useEffect } from "preact/hooks";
import { transport } from "../api/chosenTransport";
import { keepTokens, tokensOf } from "../device/games";
import { go } from "../device/route";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { tell } from "../ui/toast";
import { useKit } from "../words/kit";
import { listOf, t } from "../words/language";
import { noticeText } from "../words/notices";
import { type Session, useSession } from "./session";

/** Says what has just happened to the table, above whatever is open. */
export function Announcements() {
  const kit = useKit();
  const news = useSession().news.value;
  useEffect(() => {
    const notices = news.filter((message) => message.notice).slice(-2);
    if (notices.length) tell(notices.map((message) => noticeText(kit, message)).join(". "));
  }, [news]);
  return <LostSeats />;
}

function LostSeats() {
  const session = useSession();
  const lost = session.lostSeats.value;
  if (!lost.length) return null;
  const names = listOf(lost);
  const isStillSeated = session.table.seats.some(({ name }) => name && lost.includes(name));
  const close = () => {
    session.lostSeats.value = [];
  };
  return (
    <Dialog
      title={
        isStillSeated
          ? t(`${names} now plays on another device`, `${names} spiller nå på en annen enhet`)
          : t(`${names} is no longer at the table`, `${names} er ikke lenger ved bordet`)
      }
      onClose={close}
    >
      <p>
        {t(
          "This device has lost that seat, and can still watch.",
          "Denne enheten har ikke plassen lenger, men kan fortsatt se på.",
        )}
      </p>
      <Button look="main" onClick={close}>
        {t("I see", "Greit")}
      </Button>
    </Dialog>
  );
}

/** Everyone's token is good in the rematch too, so the device only has to go there. */
export function enterRematch({ id, table: { rematch } }: Session): void {
  if (!rematch) return;
  keepTokens(rematch.id, [rematch.code, ...tokensOf(id)]);
  go("game", rematch.id);
}

/** A device follows by itself once. After that it may come back to look at the ending. */
export function FollowRematch() {
  const session = useSession();
  const id = session.table.rematch?.id;
  useEffect(() => {
    if (id && !transport.games.peek()[id]?.summary) enterRematch(session);
  }, [id]);
  return null;
}
