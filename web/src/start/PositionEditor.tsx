import type { Options } from "../api/types";
import { Swatch } from "../board/Patterns";
import type { PlayerDraft } from "../rulesets/ruleSet";
import { AmountInput, Check, Field, Select } from "../ui/fields";
import { useKit } from "../words/kit";
import { housesText, t } from "../words/language";
import { type Draft, type HoldingDraft, startingCash } from "./position";

interface Props {
  names: string[];
  options: Options;
  draft: Draft;
  onChange: (draft: Draft) => void;
}

export default function PositionEditor({ names, options, draft, onChange }: Props) {
  const kit = useKit();
  const adjustments = kit.edition.cards.filter((card) => card.effect === "adjust_prices");
  const seats = names.map((name, seat): [number, string] => [seat, name]);
  const [turn, inForce] = [
    t("Next to roll", "Neste som skal kaste"),
    t("Value adjustment in force", "Verdijustering som gjelder"),
  ];
  return (
    <div class="stack">
      <Field label={turn}>
        <Select
          label={turn}
          value={draft.turn}
          choices={seats}
          onChange={(turn) => onChange({ ...draft, turn })}
        />
      </Field>
      {names.map((name, seat) => (
        <PlayerFields
          key={seat}
          name={name}
          options={options}
          player={draft.players[seat] ?? {}}
          onChange={(player) =>
            onChange({ ...draft, players: Object.assign([...draft.players], { [seat]: player }) })
          }
        />
      ))}
      {adjustments.length > 0 && (
        <Field label={inForce}>
          <Select<string | null>
            label={inForce}
            value={draft.adjustment}
            choices={[
              [null, t("None", "Ingen")],
              ...adjustments.map((card): [string, string] => [card.id, kit.cardText(card)]),
            ]}
            onChange={(adjustment) => onChange({ ...draft, adjustment })}
          />
        </Field>
      )}
      {kit
        .sets()
        .flatMap(({ squares }) =>
          squares.map((square) => (
            <HoldingFields
              key={square}
              square={square}
              seats={seats}
              holding={draft.holdings[square] ?? {}}
              onChange={(holding) =>
                onChange({ ...draft, holdings: { ...draft.holdings, [square]: holding } })
              }
            />
          )),
        )}
    </div>
  );
}

function PlayerFields({
  name,
  options,
  player,
  onChange,
}: {
  name: string;
  options: Options;
  player: PlayerDraft;
  onChange: (player: PlayerDraft) => void;
}) {
  const kit = useKit();
  const squares = kit.edition.squares.map((_, square): [number, string] => [
    square,
    `${square}. ${kit.place(square)}`,
  ]);
  return (
    <fieldset class="stack">
      <legend class="label">{name}</legend>
      <div class="row even">
        <AmountInput
          label={t(`Cash of ${name}`, `Kontantene til ${name}`)}
          placeholder={kit.money(startingCash(kit.edition, options))}
          value={player.cash ?? null}
          onChange={(cash) => onChange({ ...player, cash })}
        />
        <Select
          label={t(`Square of ${name}`, `Feltet til ${name}`)}
          value={player.square ?? 0}
          choices={squares}
          onChange={(square) => onChange({ ...player, square })}
        />
      </div>
      <div class="row even wrap">
        {kit.rules.playerFlags(options).map(([flag, label]) => (
          <Check
            key={flag}
            label={t(...label)}
            checked={!!player[flag]}
            onChange={(on) => onChange({ ...player, [flag]: on })}
          />
        ))}
        {kit.rules.hasJailCards && (
          <Select
            label={t(`Jail cards of ${name}`, `Fengselskortene til ${name}`)}
            value={player.jailCards ?? 0}
            choices={[0, 1, 2].map((cards) => [
              cards,
              t(`Jail cards: ${cards}`, `Fengselskort: ${cards}`),
            ])}
            onChange={(jailCards) => onChange({ ...player, jailCards })}
          />
        )}
      </div>
    </fieldset>
  );
}

interface HoldingProps {
  square: number;
  seats: [number, string][];
  holding: HoldingDraft;
  onChange: (holding: HoldingDraft) => void;
}

function HoldingFields({ square, seats, holding, onChange }: HoldingProps) {
  const kit = useKit();
  const { kind } = kit.square(square);
  const place = kit.place(square);
  const owners = (kind === "company" ? [0, 1] : [0]).map((slot) => holding.owners?.[slot] ?? null);
  const built: [HoldingDraft["state"], string][] = [
    ...[1, 2, 3, 4].map((count): [number, string] => [count, housesText(count)]),
    ["hotel", t("Hotel", "Hotell")],
  ];
  return (
    <div class="row even position-row">
      <span class="row">
        <Swatch set={kit.setAt(square)} class="chip" />
        <span class="cut">
          {square}. {place}
        </span>
      </span>
      {owners.map((owner, slot) => (
        <Select<number | null>
          key={slot}
          label={t(`Owner of ${place}`, `Eier av ${place}`)}
          value={owner}
          choices={[[null, t("Bank", "Banken")], ...seats]}
          onChange={(next) =>
            onChange({ ...holding, owners: owners.map((one, at) => (at === slot ? next : one)) })
          }
        />
      ))}
      {kit.rules.hasBuildings && (
        <Select
          label={t(`State of ${place}`, `Tilstanden til ${place}`)}
          value={holding.state ?? 0}
          choices={[
            [0, "–"],
            ["mortgaged", t("Mortgaged", "Pantsatt")],
            ...(kind === "street" ? built : []),
          ]}
          onChange={(state) => onChange({ ...holding, state: state ?? 0 })}
        />
      )}
    </div>
  );
}
