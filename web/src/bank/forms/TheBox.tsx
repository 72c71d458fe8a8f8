import { Coins, Download, Play } from "lucide-preact";
import { useState } from "preact/hooks";
import { transport } from "../../api/chosenTransport";
import { saveBox } from "../../device/boxes";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { TextInput } from "../../ui/fields";
import { attempt } from "../../ui/toast";
import { useKit } from "../../words/kit";
import { t } from "../../words/language";
import { useDesk } from "../desk";
import { everydayFigures, figuresOn, takesCompanies } from "../figures";
import { CopyShare } from "./CopyShare";
import { FigureFields, type Typed, typedFault, typedFigures } from "./FigureFields";
import { Squares } from "./Squares";

/** All that the bank knows of the box, to look up, correct and share. */
export function TheBox({ onClose }: { onClose: () => void }) {
  const desk = useDesk();
  const kit = useKit();
  const [open, setOpen] = useState<number | "everyday" | null>(null);
  const box = kit.edition;
  const isComplete = desk.view.box.is_complete;
  const mayCorrect = !desk.view.result && desk.seat !== undefined;
  const saveToPlay = async () =>
    saveBox((await transport.makeBox({ kind: "to_play", box })).edition);
  return (
    <Dialog wide title={t("The box", "Esken")} onClose={onClose}>
      <p class="soft">
        {isComplete
          ? t(
              "It can be played on the screen too: choose it as the board of a new game.",
              "Den kan også spilles på skjermen: Velg den som brett i et nytt spill.",
            )
          : t(
              "Once the bank knows every company and restaurant, with all their fees, the box can be played on the screen too.",
              "Når banken kjenner alle bedriftene og restaurantene, med alle betalingene, kan esken også spilles på skjermen.",
            )}
      </p>
      <div class="menu">
        <Button icon={Download} move="save-box" onClick={() => attempt(() => saveBox(box))}>
          {t("Save the box as a file", "Lagre esken som fil")}
        </Button>
        {isComplete && box.unknown && (
          <Button icon={Play} move="save-edition" onClick={() => attempt(saveToPlay)}>
            {t("Save it as an edition", "Lagre den som utgave")}
          </Button>
        )}
        {mayCorrect && (
          <Button icon={Coins} onClick={() => setOpen("everyday")}>
            {t("Everyday amounts", "Faste beløp")}
          </Button>
        )}
      </div>
      {mayCorrect && <Squares onPick={setOpen} marksGaps />}
      {open !== null && (
        <Correct square={open === "everyday" ? null : open} onClose={() => setOpen(null)} />
      )}
    </Dialog>
  );
}

/** The name and the figures of a deed or a share; with no square, the everyday amounts. */
export function Correct({ square, onClose }: { square: number | null; onClose: () => void }) {
  const kit = useKit();
  const isCopy = square !== null && kit.square(square).kind === "company" && takesCompanies(kit);
  if (isCopy) return <CopyShare square={square} onDone={onClose} onClose={onClose} />;
  return <Figures square={square} onClose={onClose} />;
}

function Figures({ square, onClose }: { square: number | null; onClose: () => void }) {
  const desk = useDesk();
  const kit = useKit();
  const [name, setName] = useState("");
  const [typed, setTyped] = useState<Typed>({});
  async function save(): Promise<void> {
    const figures = typedFigures(kit, typed);
    const isRenamed = square !== null && name.trim() && name.trim() !== kit.place(square);
    const names = isRenamed ? [{ square, name }] : [];
    const isSame = !names.length && !Object.keys(figures).length;
    if (isSame || (await desk.enter({ kind: "learn", figures, names }))) onClose();
  }
  return (
    <Dialog
      title={square === null ? t("Everyday amounts", "Faste beløp") : kit.place(square)}
      onClose={onClose}
      footer={
        <Button look="main" move="learn" off={typedFault(kit, typed)} onClick={save}>
          {t("That is what our box says", "Slik står det i esken")}
        </Button>
      }
    >
      {square !== null && (
        <TextInput
          label={t("Name", "Navn")}
          placeholder={kit.place(square)}
          value={name}
          onChange={setName}
        />
      )}
      <FigureFields
        figures={square === null ? everydayFigures(kit) : figuresOn(kit, square)}
        typed={typed}
        isOneCard={square !== null}
        onChange={setTyped}
      />
    </Dialog>
  );
}
