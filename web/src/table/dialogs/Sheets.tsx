import { RulesDialog } from "../../rules/Rules";
import { Dialog } from "../../ui/Dialog";
import { useKit } from "../../words/kit";
import { t } from "../../words/language";
import { Chat } from "../Chat";
import { TableLog } from "../Log";
import { close, sheet } from "../sheets";
import { Holdings } from "./Holdings";
import { Menu } from "./Menu";
import { Offer } from "./Offer";
import { People } from "./People";
import { SquareDialog } from "./SquareDialog";
import { Trade } from "./Trade";
import "./dialogs.css";

export function Sheets() {
  const kit = useKit();
  const open = sheet.value;
  switch (open?.name) {
    case undefined:
      return null;
    case "square":
      return <SquareDialog square={open.square} />;
    case "holdings":
      return <Holdings key={open.seat} seat={open.seat} />;
    case "trade":
      return <Trade key={open.seat} seat={open.seat} counter={open.counter} />;
    case "offer":
      return <Offer key={open.id} id={open.id} />;
    case "menu":
      return <Menu />;
    case "people":
      return <People />;
    case "rules":
      return <RulesDialog rules={kit.edition.rules} onClose={close} />;
    case "log":
      return (
        <Dialog title={t("Log", "Logg")} onClose={close}>
          <TableLog />
        </Dialog>
      );
    case "chat":
      return (
        <Dialog title={t("Chat", "Prat")} onClose={close}>
          <Chat />
        </Dialog>
      );
  }
}
