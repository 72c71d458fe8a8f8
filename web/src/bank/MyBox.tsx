import { PackageOpen } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { transport } from "../api/chosenTransport";
import { requestId } from "../api/retries";
import { shelf } from "../api/shelf";
import type { BoxWish, Edition, KeptBox, Rules, Schemas, Shelf } from "../api/types";
import { keepBox } from "../device/boxes";
import { RULE_SETS } from "../rulesets/registry";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { AmountInput, amountHint, Choices, Field, Select, TextInput } from "../ui/fields";
import { useOffline } from "../ui/offline";
import { Kit, KitContext, useKit } from "../words/kit";
import { inLanguage, t } from "../words/language";
import { errorText, reasonText } from "../words/problems";
import { FigureFields, type Typed, typedFault, typedFigures } from "./forms/FigureFields";

type NamesOf = Schemas["StreetAnswers"]["names_of"];

interface Props {
  onKept: (id: string) => void;
  onClose: () => void;
}

/** A few questions about the box on the table, and then three figures to check. */
export function MyBox({ onKept, onClose }: Props) {
  const offline = useOffline();
  const [rules, setRules] = useState<Rules>(useKit().edition.rules);
  const [dearest, setDearest] = useState<number | null>(null);
  const [symbol, setSymbol] = useState("");
  const [name, setName] = useState("");
  const [names, setNames] = useState({ of: null as NamesOf, pasted: "" });
  const [typed, setTyped] = useState<Typed>({});
  const [guess, setGuess] = useState<Edition | null>(null);
  const [failure, setFailure] = useState("");
  const [isBusy, setBusy] = useState(false);
  const kit = useMemo(() => guess && new Kit(guess), [guess]);
  const isClassic = RULE_SETS[rules].hasClassicBoard;
  const usualName = t("My box", "Min eske");

  function keep(box: KeptBox): void {
    const id = requestId();
    keepBox(id, box);
    onKept(id);
  }

  function wish(): BoxWish {
    const figures = kit ? typedFigures(kit, typed) : {};
    const answers = {
      name: name.trim() || usualName,
      symbol: symbol.trim() || usualSymbol,
      figures,
    };
    if (!isClassic) return { kind: "shares", ...answers };
    const pasted = kit ? names.pasted.split(/[\n\t]/).filter((line) => line.trim()) : [];
    return {
      kind: "streets",
      ...answers,
      dearest: dearest ?? 0,
      names_of: names.of,
      names: pasted,
    };
  }

  async function next(): Promise<void> {
    setBusy(true);
    setFailure("");
    try {
      const box = await transport.makeBox(wish());
      if (kit) keep(box);
      else setGuess(box.edition);
    } catch (error) {
      setFailure(errorText(error));
    }
    setBusy(false);
  }

  function back(): void {
    setGuess(null);
    setTyped({});
    setFailure("");
  }

  const usualSymbol = isClassic ? "" : "kr";
  const off =
    (isBusy && reasonText("on_its_way")) ||
    (isClassic && !dearest && amountHint()) ||
    (kit && typedFault(kit, typed));
  const footer = (
    <>
      {offline && <offline.Progress />}
      {failure && (
        <p role="alert" class="loss">
          {failure}
        </p>
      )}
      <div class="row even">
        {kit && <Button onClick={back}>{t("Back", "Tilbake")}</Button>}
        <Button look="main" move={kit ? "use-box" : "next"} off={off} onClick={next}>
          {kit ? t("Use this box", "Bruk denne esken") : t("Next", "Neste")}
        </Button>
      </div>
    </>
  );
  const price = t("What does the dearest street cost?", "Hva koster den dyreste gata?");
  const money = t("What is the money called?", "Hva heter pengene?");
  return (
    <Dialog tall title={usualName} onClose={onClose} footer={footer}>
      {kit ? (
        <KitContext.Provider value={kit}>
          <p>{t("Does your box say the same?", "Står det samme i esken deres?")}</p>
          <FigureFields figures={toCheck(kit)} typed={typed} onChange={setTyped} />
          <p class="soft">
            {isClassic
              ? t(
                  "Whatever else differs, the bank learns as you play.",
                  "Er noe annet ulikt, lærer banken det underveis.",
                )
              : t(
                  "You copy each company's share when it is first bought.",
                  "Dere skriver av hver aksje første gang den blir kjøpt.",
                )}
          </p>
          <TextInput
            label={t("What to call the box", "Hva esken skal hete")}
            placeholder={usualName}
            value={name}
            onChange={setName}
          />
          {isClassic && <Names {...names} onChange={setNames} />}
        </KitContext.Provider>
      ) : (
        <>
          <Choices
            label={t("Which game?", "Hvilket spill?")}
            value={rules}
            choices={Object.entries(RULE_SETS).map(([id, one]) => [id as Rules, t(...one.name)])}
            onChange={setRules}
          />
          {isClassic && (
            <Field label={price}>
              <AmountInput
                label={price}
                placeholder={t("Such as 400, 8 000 or 4M", "For eksempel 400, 8 000 eller 4M")}
                value={dearest}
                onChange={setDearest}
              />
            </Field>
          )}
          <TextInput
            label={money}
            placeholder={usualSymbol || t("Such as kr, € or £", "For eksempel kr, € eller £")}
            maxLength={8}
            value={symbol}
            onChange={setSymbol}
          />
          <FileButton
            icon={PackageOpen}
            onFile={async (file) => keep(await transport.importBox(file))}
          >
            {t("Open a box from a file", "Åpne en eske fra en fil")}
          </FileButton>
        </>
      )}
    </Dialog>
  );
}

function toCheck(kit: Kit): string[] {
  const deed = kit.edition.squares.findIndex((square) => square.kind === "street");
  const third = deed < 0 ? "figures.start_landing" : `squares.${deed}.price`;
  return ["figures.starting_cash", "figures.start_pay", third];
}

interface NamesProps {
  of: NamesOf;
  pasted: string;
  onChange: (names: { of: NamesOf; pasted: string }) => void;
}

function Names({ of, pasted, onChange }: NamesProps) {
  const { editions } = shelf.value as Shelf;
  const boards = (["oslo", "london", "atlantic-city"] as const).map((id): [NamesOf, string] => [
    id,
    inLanguage((editions[id] as Edition).name),
  ]);
  const label = t("The streets' names", "Navnene på gatene");
  const list = t("Or paste them, one on each line", "Eller lim dem inn, ett på hver linje");
  return (
    <>
      <Field label={label}>
        <Select
          label={label}
          value={of}
          choices={[
            [null, t("By colour: Red 1, Red 2 …", "Etter farge: Rød 1, Rød 2 …")],
            ...boards,
          ]}
          onChange={(next) => onChange({ of: next, pasted })}
        />
      </Field>
      <Field label={list}>
        <textarea
          class="input"
          rows={2}
          value={pasted}
          onInput={(event) => onChange({ of, pasted: event.currentTarget.value })}
        />
      </Field>
    </>
  );
}
