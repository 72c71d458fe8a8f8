import { useEffect, useMemo } from "preact/hooks";
import { transport } from "../api/chosenTransport";
import { keepBox } from "../device/boxes";
import { useSession } from "../table/session";
import { useWakeLock } from "../ui/awake";
import { useKit } from "../words/kit";
import { Desk, DeskContext } from "./desk";
import { Forms } from "./forms/Forms";
import { useHistory } from "./History";
import { TableFace } from "./TableFace";
import { UnitFace } from "./unit/UnitFace";
import "./bank.css";

export default function Bank() {
  const session = useSession();
  const desk = useMemo(() => new Desk(session), [session]);
  useWakeLock();
  useHistory(desk);
  useKeptBox(desk);
  const isUnit = desk.view.face === "unit" && desk.isBanker && !desk.view.result;
  return (
    <DeskContext.Provider value={desk}>
      {isUnit ? <UnitFace /> : <TableFace />}
      <Forms />
    </DeskContext.Provider>
  );
}

/** The host's device keeps what the bank has learned, for next time. */
function useKeptBox({ session, view, history }: Desk): void {
  const { edition } = useKit();
  const lesson = history.value.findLast(({ lines }) => lines.some((line) => line.corrections));
  useEffect(() => {
    const id = transport.games.peek()[session.id]?.box ?? session.id;
    if (lesson?.at && session.isHost)
      keepBox(id, { edition, is_complete: view.box.is_complete }, lesson.at);
  }, [lesson, edition]);
}
