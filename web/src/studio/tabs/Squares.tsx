import { ArrowDown, ArrowUp, LayoutGrid, Plus, Trash2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import type { Schemas, Square } from "../../api/types";
import { layOut, ringOf } from "../../board/geometry";
import { ICON_NAMES, iconOf } from "../../board/icons";
import { Swatch } from "../../board/Patterns";
import { Button } from "../../ui/Button";
import { Check, Select, submitting } from "../../ui/fields";
import { attempt, tell } from "../../ui/toast";
import { useKit } from "../../words/kit";
import { housesText, inLanguage, t } from "../../words/language";
import { explain } from "../../words/squares";
import { useDraft } from "../draft";
import {
  AmountField,
  AmountsField,
  ChoiceField,
  PictureField,
  Problems,
  TextField,
} from "../fields";
import { Row, type Selection } from "./Row";

export function Squares(selection: Selection) {
  const draft = useDraft();
  const kit = useKit();
  const [name, setName] = useState("");
  const squares: Square[] = kit.edition.squares;
  const isReshaping = useRef(false);

  /** The server changes the board, and makes the cards follow. */
  async function reshape(change: Schemas["Reshape"]["change"]): Promise<boolean> {
    if (isReshaping.current) return false;
    isReshaping.current = true;
    const isDone = await attempt(async () => {
      const before = await draft.ready();
      const { edition, changes } = await draft.ask<Schemas["Reshaped"]>("POST", "/reshape", {
        change,
      });
      draft.take(before, edition, t("The board", "Brettet"));
      tell(changes.slice(0, 6).map(inLanguage).join(" · "));
    });
    isReshaping.current = false;
    return isDone;
  }

  async function move(square: number, to: number): Promise<void> {
    if (await reshape({ kind: "move", square, to })) selection.choose(to);
  }

  async function remove(square: number): Promise<void> {
    if (await reshape({ kind: "remove", square })) selection.choose(null);
  }

  const addLabel = t(...kit.rules.words.newSquare);
  const sets = kit.sets();
  return (
    <>
      <Problems path={["squares"]} />
      <ol class="lines rows">
        {squares.map((square, number) => {
          const set = sets.find((one) => one.squares.includes(number));
          const Icon = iconOf(square);
          const summary = (
            <>
              <span class="soft number">{number}</span>
              {set?.pattern == null ? (
                Icon && <Icon size={22} aria-hidden="true" />
              ) : (
                <Swatch set={set} />
              )}
              <span class="grow cut">{kit.place(number)}</span>
              {square.filled.length > 0 && <span class="badge">{t("filled in", "fylt ut")}</span>}
              {"price" in square && <span>{kit.figure(square.price || 0)}</span>}
            </>
          );
          return (
            <Row
              key={number}
              {...selection}
              path={["squares", number]}
              summary={summary}
              {...(number > 0 && { onDrop: (from) => move(from, number) })}
            >
              <SquareFields number={number} />
              {number > 0 && <Moving number={number} move={move} />}
              {"set" in square && (
                <Button look="danger" icon={Trash2} onClick={() => remove(number)}>
                  {t("Take it off the board", "Ta feltet av brettet")}
                </Button>
              )}
            </Row>
          );
        })}
      </ol>
      <form
        class="row"
        onSubmit={submitting(async () => (await reshape({ kind: "add", name })) && setName(""))}
      >
        <input
          class="input"
          required
          aria-label={addLabel}
          placeholder={addLabel}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <Button submits icon={Plus} label={t("Add it", "Legg til")} />
      </form>
      <Button icon={LayoutGrid} onClick={() => reshape({ kind: "reorder", order: null })}>
        {t(
          "Gather each series and lay the board out again",
          "Samle seriene og legg ut brettet på nytt",
        )}
      </Button>
    </>
  );
}

function Moving({ number, move }: { number: number; move: (from: number, to: number) => void }) {
  const { length } = useKit().edition.squares;
  const cells = layOut(length, ringOf(length, false));
  // A corner only changes places with another.
  const open = [...cells.keys()].filter(
    (at) => at && cells[at]?.isCorner === cells[number]?.isCorner,
  );
  const places = open.map((at): [number, string] => [at, t(`Place ${at}`, `Plass ${at}`)]);
  const [earlier, later] = [open[open.indexOf(number) - 1], open[open.indexOf(number) + 1]];
  const edge = t("It cannot go further.", "Det kan ikke flyttes lenger.");
  return (
    <div class="row">
      <Button
        icon={ArrowUp}
        repeats
        label={t("Move earlier", "Flytt tidligere")}
        off={!earlier && edge}
        onClick={() => earlier && move(number, earlier)}
      />
      <Button
        icon={ArrowDown}
        repeats
        label={t("Move later", "Flytt senere")}
        off={!later && edge}
        onClick={() => later && move(number, later)}
      />
      <Select
        label={t("Place on the board", "Plass på brettet")}
        value={number}
        choices={places}
        onChange={(to) => move(number, to)}
      />
    </div>
  );
}

function SquareFields({ number }: { number: number }) {
  const draft = useDraft();
  const kit = useKit();
  const square = kit.square(number);
  const at = (field: string) => ["squares", number, field];
  const amounts: [string, string][] = [
    ["price", t("Price", "Pris")],
    ["amount", t("Tax", "Skatt")],
    ["mortgage", t("Mortgage value", "Pantsettingsverdi")],
    ["house", t("House price", "Huspris")],
    ["hotel", t("Hotel price", "Hotellpris")],
  ];
  return (
    <>
      {!("price" in square) && <p class="soft">{explain(kit, square)}</p>}
      <TextField path={at("name")} label={t("Name", "Navn")} />
      {!("price" in square) && (
        <Check
          label={t("This is a sponsor's name", "Dette er navnet til en sponsor")}
          checked={square.sponsored}
          onChange={(on) => draft.set(at("sponsored"), on)}
        />
      )}
      <div class="pairs">
        {"set" in square && (
          <ChoiceField
            path={at("set")}
            label={t("Series", "Serie")}
            choices={kit.edition.sets.map((set) => [set.id, inLanguage(set.name)])}
          />
        )}
        {amounts.map(
          ([field, label]) =>
            field in square && <AmountField key={field} path={at(field)} label={label} />,
        )}
      </div>
      {"rents" in square && (
        <AmountsField
          path={at("rents")}
          label={t("Rent", "Leie")}
          names={[t("Bare", "Ubebygd"), ...[1, 2, 3, 4].map(housesText), t("Hotel", "Hotell")]}
        />
      )}
      {"fees" in square && (
        <AmountsField
          path={at("fees")}
          label={t("Fee for a visit", "Betaling ved besøk")}
          names={[
            t("One share", "Én aksje"),
            t("Both shares", "Begge aksjene"),
            t("Whole series", "Hele serien"),
          ]}
        />
      )}
      <PictureField path={at("logo")} label={t("Logo", "Logo")} />
      <details class="fold">
        <summary>{t("Icon, where there is no logo", "Ikon, når det ikke er logo")}</summary>
        <div class="row wrap">
          {ICON_NAMES.map((icon) => (
            <Button
              key={icon}
              icon={iconOf({ kind: square.kind, icon }) ?? undefined}
              label={icon}
              pressed={square.icon === icon}
              onClick={() => draft.set(at("icon"), square.icon === icon ? undefined : icon)}
            />
          ))}
        </div>
      </details>
    </>
  );
}
