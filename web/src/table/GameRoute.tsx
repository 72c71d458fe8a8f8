import type { ComponentChildren } from "preact";
import { lazy, Suspense } from "preact/compat";
import { useEffect, useMemo } from "preact/hooks";
import { transport } from "../api/chosenTransport";
import { isCode } from "../api/errors";
import { go } from "../device/route";
import { stored } from "../device/stored";
import { Button } from "../ui/Button";
import { Loading, Notice } from "../ui/Notice";
import { useOffline } from "../ui/offline";
import { attempt, tell } from "../ui/toast";
import { KitContext } from "../words/kit";
import { t } from "../words/language";
import { errorText, reasonText } from "../words/problems";
import { Announcements, FollowRematch } from "./Announcements";
import { Session, SessionContext, useSession } from "./session";
import { TableScreen } from "./TableScreen";

/** Connects to a game, and shows its children once the game and its edition are known. */
export function Connected({
  id,
  guestToken,
  children,
}: {
  id: string;
  guestToken?: string;
  children: ComponentChildren;
}) {
  const session = useMemo(() => new Session(id, guestToken), [id, guestToken]);
  useEffect(() => () => session.close(), [session]);
  useReloadWarning(session);
  const offline = useOffline();
  const [kit, refusal] = [session.kit.value, session.refusal.value];
  if (refusal) {
    const forget = async () => (await attempt(() => transport.forgetGame(id))) && go();
    const isLost = isCode(refusal, "wrong_token", "no_such_game", "damaged_game");
    return (
      <Notice title={t("The game cannot be opened", "Spillet kan ikke åpnes")}>
        <p>{errorText(refusal)}</p>
        {isLost && id in transport.games.value && (
          <Button onClick={forget}>
            {t("Remove it from this device", "Fjern det fra denne enheten")}
          </Button>
        )}
      </Notice>
    );
  }
  if (!kit) return <Loading />;
  return (
    <SessionContext.Provider value={session}>
      <KitContext.Provider value={kit}>
        {children}
        <Announcements />
        {!guestToken && <FollowRematch />}
        <div class="banner" role="status">
          {offline && <offline.Trouble />}
          {!session.isConnected.value && (
            <p>
              {t("Connection lost. Reconnecting …", "Forbindelsen er brutt. Kobler til igjen …")}
            </p>
          )}
        </div>
      </KitContext.Provider>
    </SessionContext.Provider>
  );
}

const leftBusy = stored("leftBusy", false);

/** A page that is reloaded forgets the moves that it had not got through, so the next one says so. */
function useReloadWarning({ sender }: Session): void {
  useEffect(() => {
    if (leftBusy.peek()) tell(reasonText("left_too_soon"));
    leftBusy.value = false;
    const note = () => {
      leftBusy.value = sender.isBusy;
    };
    addEventListener("pagehide", note);
    return () => removeEventListener("pagehide", note);
  }, [sender]);
}

const Bank = lazy(() => import("../bank/Bank"));
const Lobby = lazy(() => import("../lobby/Lobby"));

/** A table bank looks the same on every screen. Anything else is shown as the children say. */
export function BankOr({ children }: { children: ComponentChildren }) {
  const isBank = useSession().known.value?.bank;
  return <Suspense fallback={<Loading />}>{isBank ? <Bank /> : children}</Suspense>;
}

export function Game() {
  return useSession().stateOf(null).view ? <TableScreen /> : <Lobby />;
}
