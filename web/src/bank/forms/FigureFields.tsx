import { AmountInput, amountHint } from "../../ui/fields";
import { type Kit, useKit } from "../../words/kit";
import { amountOf, figureName, shortName } from "../figures";
import { amountFault } from "../words";

/** By figure. It is null where the field has been emptied, and NaN where it cannot be read. */
export type Typed = Record<string, number | null>;

interface Props {
  figures: string[];
  typed: Typed;
  /** They are all on one deed or share, which then need not be named. */
  isOneCard?: boolean;
  onChange: (typed: Typed) => void;
}

export function FigureFields({ figures, typed, isOneCard, onChange }: Props) {
  const kit = useKit();
  return (
    <div class="figure-fields">
      {figures.map((figure) => {
        const name = isOneCard ? shortName(figure) : figureName(kit, figure);
        return (
          <div key={figure} class="row even">
            <span>{name}</span>
            <AmountInput
              label={name}
              placeholder="?"
              value={figure in typed ? (typed[figure] ?? null) : amountOf(kit, figure)}
              onChange={(amount) => onChange({ ...typed, [figure]: amount })}
            />
          </div>
        );
      })}
    </div>
  );
}

/** A figure that is unknown may stay empty. */
export function typedFault(kit: Kit, typed: Typed): string | undefined {
  const faults = Object.entries(typed).map(([figure, amount]) => {
    const fault = amount === null ? kit.knows(figure) && amountHint() : amountFault(kit, amount);
    return fault && `${figureName(kit, figure)}. ${fault}`;
  });
  return faults.find((fault): fault is string => !!fault);
}

/** Those that differ from what the bank knows. */
export function typedFigures(kit: Kit, typed: Typed): Record<string, number> {
  return Object.fromEntries(
    Object.entries(typed).flatMap(([figure, amount]) =>
      amount === null || amount === amountOf(kit, figure) ? [] : [[figure, amount]],
    ),
  );
}
