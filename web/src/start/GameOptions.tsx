import type { Options } from "../api/types";
import type { Sum, Switch } from "../rulesets/ruleSet";
import { AmountInput, amountHint, Check, Field, Select } from "../ui/fields";
import { type Kit, useKit } from "../words/kit";
import { t } from "../words/language";

const MINUTES = [15, 30, 45, 60, 90, 120, 180];

interface Props {
  options: Options;
  forBank?: boolean;
  /** Is given only the options that change. */
  onChange: (changes: Options) => void;
  /** The same for each key in an amount, which is NaN while it cannot be read. */
  onType?: (changes: Options) => void;
}

export function GameOptions({ options, onChange: set, onType = set, forBank }: Props) {
  const kit = useKit();
  const { rules } = kit;
  const amount = ({ option, name, hint, otherwise }: Sum) => (
    <Field key={option} label={t(...name)}>
      <AmountInput
        label={t(...name)}
        placeholder={kit.money(otherwise(kit.edition))}
        value={(options[option] ?? null) as number | null}
        onChange={(typed) => onType({ [option]: typed })}
      />
      <small class="soft">{t(...hint)}</small>
    </Field>
  );
  const toggle = ({ option, on, name, hint, notInBank }: Switch) =>
    !(forBank && notInBank) && (
      <Check
        key={option}
        label={t(...name)}
        hint={t(...hint)}
        checked={options[option] === on}
        onChange={(checked) => set({ [option]: checked ? on : !on })}
      />
    );
  const timed = MINUTES.map((minutes): [number, string] => [
    minutes,
    t(`After ${minutes} minutes`, `Etter ${minutes} minutter`),
  ]);
  const survivor = t("When one player is left", "Når én spiller er igjen");
  const ending = (options.minutes ?? options.ending ?? "last_survivor") as number | string;
  const endings: [number | string, string][] = [
    ["last_survivor", survivor],
    ...rules.endings.map(([id, name]): [string, string] => [id, t(...name)]),
    ...timed,
  ];
  const setEnding = (choice: number | string) =>
    set(
      typeof choice === "number"
        ? rules.endingOptions("timed", choice)
        : rules.endingOptions(choice, null),
    );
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
      {rules.switches.map(toggle)}
      <p class="label">{t(...rules.variants.title)}</p>
      {rules.variants.switches.map(toggle)}
      {rules.variants.sums.map(amount)}
    </div>
  );
}

/** Why a game cannot start with these options, where the form can tell. */
export function unreadableIn(kit: Kit, options: Options): string | false {
  const sum = kit.rules.variants.sums.find(({ option }) => Number.isNaN(options[option]));
  return !!sum && `${t(...sum.name)}: ${amountHint()}`;
}

/** The fold's heading names what is not as in the book, since a device remembers it. */
export function OptionsSummary({ options }: { options: Options }) {
  const kit = useKit();
  const { switches, variants, endings } = kit.rules;
  const { minutes } = options;
  const chosen = [
    ...(minutes ? [t(`${minutes} minutes`, `${minutes} minutter`)] : []),
    ...endings.flatMap(([id, name]) => (id === options.ending ? t(...name) : [])),
    ...[...switches, ...variants.switches].flatMap(({ option, on, name }) =>
      options[option] === on ? t(...name) : [],
    ),
    ...variants.sums.flatMap(({ option, name }) =>
      options[option] ? `${t(...name)} ${kit.money(Number(options[option]))}` : [],
    ),
  ];
  return (
    <summary>
      {t("Options", "Valg")} <span class="soft">{chosen.join(" · ")}</span>
    </summary>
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
