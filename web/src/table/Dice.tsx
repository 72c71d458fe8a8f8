import { memo } from "preact/compat";
import { iconOf, tintOf } from "../board/icons";
import { useKit } from "../words/kit";
import { t } from "../words/language";
import { useSession } from "./session";

/** The places on a three by three grid that each face has a pip in. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

export const Die = memo(({ pips }: { pips: number }) => {
  return (
    <svg class="die" viewBox="0 0 48 48" aria-hidden="true">
      <rect width="48" height="48" rx="11" />
      {[...(PIPS[pips] ?? "")].map(Number).map((at) => (
        <circle key={at} cx={13 + (at % 3) * 11} cy={13 + Math.floor(at / 3) * 11} r="4.3" />
      ))}
    </svg>
  );
});

export function Dice() {
  const { pips, count } = useSession().stage.dice.value;
  return (
    <div
      key={count}
      class="dice"
      role="img"
      aria-label={t(`Dice: ${pips.join(", ")}`, `Terninger: ${pips.join(", ")}`)}
    >
      {pips.map((face, index) => (
        <Die key={index} pips={face} />
      ))}
    </div>
  );
}

export function DrawnCard() {
  const kit = useKit();
  const id = useSession().stage.card.value;
  const card = id ? kit.card(id) : undefined;
  if (!card) return null;
  const Icon = iconOf({ kind: card.deck });
  return (
    <div key={id} class="drawn sheet" style={{ "--tint": tintOf(card.deck) }}>
      <p class="label row">
        {Icon && <Icon size={16} aria-hidden="true" />}
        {kit.deckName(card.deck)}
      </p>
      <p>{kit.cardText(card)}</p>
      {card.sponsor && (
        <p class="label">
          {t(`With ${card.sponsor.name}`, `I samarbeid med ${card.sponsor.name}`)}
        </p>
      )}
    </div>
  );
}
