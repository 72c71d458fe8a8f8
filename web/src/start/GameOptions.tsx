import { useState } from "preact/hooks";
import type { Options } from "../api/types";
import { AmountInput, Check, Field, Select } from "../ui/fields";
import { useKit } from "../words/kit";
import { t } from "../words/language";

const MINUTES = [15, 30, 45, 60, 90, 120, 180];

interface Props {
  options: Options;
  /** At a real table, some rules are the players' own business. */
  forBank?: boolean;
  onChange: (options: Options) => void;
}

export function GameOptions({ options, onChange, forBank }: Props) {
  const kit = useKit();
  const set = (changes: Options) => onChange({ ...options, ...changes });
  /** A switch that is off unless the option differs from its default. */
  const toggle = (name: string, on: boolean, label: string, hint: string) =>
    !(forBank && ["strict_claims", "rent_in_jail"].includes(name)) && (
      <Check
        label={label}
        hint={hint}
        checked={options[name] === on}
        onChange={(checked) => set({ [name]: checked ? on : !on })}
      />
    );
  const timed = MINUTES.map((minutes): [number, string] => [
    minutes,
    t(`After ${minutes} minutes`, `Etter ${minutes} minutter`),
  ]);
  const survivor = t("When one player is left", "Når én spiller er igjen");
  const ending = (options.minutes ?? options.ending ?? "last_survivor") as number | string;
  const endings: [number | string, string][] = kit.isStreets
    ? [["last_survivor", survivor], ...timed]
    : [
        ["last_survivor", survivor],
        ["first_bankruptcy", t("At the first bankruptcy", "Ved første konkurs")],
        ...timed,
      ];
  const setEnding = (choice: number | string) => {
    const minutes = typeof choice === "number" ? choice : null;
    set(kit.isStreets ? { minutes } : { minutes, ending: minutes ? "timed" : choice });
  };
  return (
    <div class="stack">
      <Field label={t("The game ends", "Spillet slutter")}>
        <Select
          label={t("The game ends", "Spillet slutter")}
          value={ending}
          choices={endings}
          onChange={setEnding}
        />
        <small class="soft">
          {t(
            "If several are left at the end, the richest wins.",
            "Er flere igjen til slutt, vinner den rikeste.",
          )}
        </small>
      </Field>
      {kit.isStreets ? (
        <>
          {toggle(
            "quick",
            true,
            t("Quick game", "Raskt spill"),
            t(
              "Two deeds each to begin with, hotels after three houses, and the second bankruptcy ends it.",
              "To eiendommer hver fra start, hotell etter tre hus, og slutt ved andre konkurs.",
            ),
          )}
          <p class="label">{t("House rules", "Husregler")}</p>
          {toggle(
            "parking_pot",
            true,
            t("Free Parking pot", "Pott på Gratis parkering"),
            t(
              "Taxes, fines and card payments go to whoever lands there next.",
              "Skatter, bøter og kortbetalinger går til den neste som lander der.",
            ),
          )}
          {toggle(
            "double_start",
            true,
            t("Double pay on START", "Dobbelt på START"),
            t(
              "Landing exactly on START pays twice.",
              "Lander du akkurat på START, får du dobbelt.",
            ),
          )}
          {toggle(
            "rent_in_jail",
            false,
            t("No rent from jail", "Ingen leie i fengsel"),
            t("A prisoner collects nothing.", "Den som sitter inne, får ikke leie."),
          )}
          {toggle(
            "auctions",
            false,
            t("No auctions", "Ingen auksjoner"),
            t("A declined deed stays in the bank.", "En eiendom du ikke kjøper, blir i banken."),
          )}
          {toggle(
            "eight_players",
            true,
            t("Up to 8 players", "Opptil 8 spillere"),
            t("The book allows four.", "Regelheftet tillater fire."),
          )}
        </>
      ) : (
        <>
          {toggle(
            "strict_claims",
            true,
            t("Claim your own fees", "Krev inn selv"),
            t(
              "As in the book: what you do not claim before the next throw is lost.",
              "Som i regelheftet: Det du ikke krever før neste kast, er tapt.",
            ),
          )}
          <p class="label">
            {t("Simple variant, for under 12s", "Enkel variant, for dem under 12")}
          </p>
          {toggle(
            "auctions",
            false,
            t("No auctions", "Ingen auksjoner"),
            t("A declined share stays in the bank.", "En aksje du ikke kjøper, blir i banken."),
          )}
          {toggle(
            "exchange",
            false,
            t("No Exchange cards", "Ingen børskort"),
            t(
              "Exchange squares draw Chance cards, and prices never change.",
              "På børsfeltene trekker du sjansekort, og kursene står fast.",
            ),
          )}
        </>
      )}
      <StartingCash
        cash={(options.starting_cash ?? null) as number | null}
        onChange={(cash) => set({ starting_cash: cash })}
      />
    </div>
  );
}

/** Passed on when the field is left, since half a number is no choice. */
function StartingCash({
  cash,
  onChange,
}: {
  cash: number | null;
  onChange: (cash: number | null) => void;
}) {
  const kit = useKit();
  const [typed, setTyped] = useState<number | null | undefined>(undefined);
  const label = t("Starting cash", "Startkapital");
  const leave = () => {
    if (typed === undefined || Number.isNaN(typed)) return;
    onChange(typed);
    setTyped(undefined);
  };
  return (
    <div onFocusOut={leave}>
      <Field label={label}>
        <AmountInput
          label={label}
          placeholder={kit.money(kit.edition.figures.starting_cash)}
          value={typed === undefined ? cash : typed}
          onChange={setTyped}
        />
        <small class="soft">
          {t(
            "A house rule. Less cash gives a shorter game.",
            "En husregel. Mindre penger gir et kortere spill.",
          )}
        </small>
      </Field>
    </div>
  );
}

export function MoveClock({
  seconds,
  onChange,
}: {
  seconds: number | null;
  onChange: (seconds: number | null) => void;
}) {
  const label = t("Move clock", "Trekklokke");
  const choices = [15, 30, 60, 120].map((one): [number, string] => [
    one,
    t(`${one} seconds`, `${one} sekunder`),
  ]);
  return (
    <Field label={label}>
      <Select<number | null>
        label={label}
        value={seconds}
        choices={[[null, t("Off", "Av")], ...choices]}
        onChange={onChange}
      />
      <small class="soft">
        {t(
          "When it runs out, the game makes the safest move for you.",
          "Når den går ut, gjør spillet det tryggeste trekket for deg.",
        )}
      </small>
    </Field>
  );
}

export function HelpChoice({ isOn, onChange }: { isOn: boolean; onChange: (on: boolean) => void }) {
  return (
    <Check
      label={t("Hints", "Hint")}
      hint={t(
        "Anyone may ask what to do, and whether a trade is fair.",
        "Alle kan spørre hva som lønner seg, og om et bytte er rettferdig.",
      )}
      checked={isOn}
      onChange={onChange}
    />
  );
}
