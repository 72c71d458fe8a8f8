import { useState } from "preact/hooks";
import { Swatch } from "../../board/Patterns";
import { feeLine } from "../../table/DeedCard";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { AmountInput, amountHint, Choices, TextInput } from "../../ui/fields";
import { type Kit, useKit } from "../../words/kit";
import { inLanguage, t } from "../../words/language";
import { useDesk } from "../desk";
import { amountOf, figuresOn, isListed, SPARE } from "../figures";

const SIZES = [1, 2, 3, 4, 5, 6];

interface Props {
  /** With none, it is a new company. */
  square?: number;
  onDone: (square: number) => void;
  onClose: () => void;
}

/** What a company's share says, for a box that began with no companies. */
export function CopyShare({ square, onDone, onClose }: Props) {
  const desk = useDesk();
  const kit = useKit();
  const isNew = square === undefined;
  const [name, setName] = useState(isNew ? "" : kit.place(square));
  const [set, setSet] = useState(isNew ? "" : (kit.setAt(square)?.id ?? ""));
  const [chosenSize, setSize] = useState<number | null>(null);
  const [amounts, setAmounts] = useState(
    isNew ? [null, null, null, null] : figuresOn(kit, square).map((one) => amountOf(kit, one)),
  );
  const [price = null, ...fees] = amounts;
  const size = chosenSize ?? kit.set(set)?.squares.length ?? 0;
  const sizeQuestion = t(
    "Companies of this colour on the board",
    "Bedrifter i denne fargen på brettet",
  );
  const off =
    (!name.trim() && t("Type the company's name.", "Skriv navnet på bedriften.")) ||
    (!set && t("Choose its colour.", "Velg fargen.")) ||
    (!size && `${sizeQuestion}?`) ||
    (isNew &&
      namesake(kit, name) !== undefined &&
      t("That one is listed.", "Den står i listen.")) ||
    ((!price || amounts.some(Number.isNaN)) && amountHint());

  async function save(): Promise<void> {
    const share = { name, set, size, price: price ?? 0, fees, ...(!isNew && { square }) };
    if (await desk.enter({ kind: "copy_share", ...share }))
      onDone(square ?? (namesake(desk.session.kit.peek() as Kit, name) as number));
  }

  const labels = [t("Price", "Pris"), ...[0, 1, 2].map(feeLine)];
  return (
    <Dialog
      tall
      title={t("Copy the share", "Skriv av aksjen")}
      onClose={onClose}
      footer={
        <Button look="main" move="copy" off={off} onClick={save}>
          {t("That is what the share says", "Slik står det på aksjen")}
        </Button>
      }
    >
      <TextInput label={t("Name", "Navn")} value={name} onChange={setName} />
      <fieldset class="field">
        <legend class="label">{t("Colour", "Farge")}</legend>
        <div class="colours">
          {kit.edition.sets.map(
            ({ id, name, colour }, pattern) =>
              id !== SPARE && (
                <Button
                  key={id}
                  look="quiet"
                  label={inLanguage(name)}
                  pressed={id === set}
                  onClick={() => {
                    setSet(id);
                    setSize(null);
                  }}
                >
                  <Swatch set={{ id, name: "", colour, pattern, squares: [] }} />
                </Button>
              ),
          )}
        </div>
      </fieldset>
      <Choices
        label={sizeQuestion}
        value={size}
        choices={SIZES.map((count) => [count, count])}
        onChange={setSize}
      />
      <div class="figure-fields">
        {labels.map((label, place) => (
          <div key={label} class="row even">
            <span>{label}</span>
            <AmountInput
              label={label}
              placeholder={place ? t("Fee", "Betaling") : t("For one share", "For én aksje")}
              value={amounts[place] ?? null}
              onChange={(amount) => setAmounts(amounts.with(place, amount))}
            />
          </div>
        ))}
      </div>
    </Dialog>
  );
}

function namesake(kit: Kit, name: string): number | undefined {
  const plain = (text: string) => text.trim().replace(/\s+/g, " ").toLowerCase();
  const squares = kit.edition.squares.map((_, square) => square);
  return squares.find((one) => isListed(kit, one) && plain(kit.place(one)) === plain(name));
}
