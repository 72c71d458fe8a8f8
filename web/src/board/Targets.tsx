import { useState } from "preact/hooks";
import { type Kit, useKit } from "../words/kit";
import { housesText, listOf, t } from "../words/language";
import type { Cell } from "./geometry";
import { type Holding, holdingAt } from "./holdings";
import { sameByValue } from "./sameByValue";
import type { Token } from "./Tokens";

const KEYS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

interface Props {
  cells: Cell[];
  holdings: Holding[];
  tokens: Token[];
  onOpen: ((square: number) => void) | undefined;
}

/** What a finger, a key or a screen reader meets. It is one stop for Tab, and the arrows walk it. */
export const Targets = sameByValue(({ cells, holdings, tokens, onOpen }: Props) => {
  const [focused, setFocused] = useState(0);
  const squareOf = (event: Event) => Number((event.target as SVGElement).dataset.square);

  function onKey(event: KeyboardEvent): void {
    const step = KEYS[event.key];
    if (!step && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!step) {
      onOpen?.(squareOf(event));
      return;
    }
    const next = (squareOf(event) + step + cells.length) % cells.length;
    setFocused(next);
    ((event.currentTarget as Element).children[next] as SVGElement).focus();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears for the buttons inside it
    <g class="targets" onClick={(event) => onOpen?.(squareOf(event))} onKeyDown={onKey}>
      {cells.map((cell, number) =>
        onOpen ? (
          <Target
            key={number}
            cell={cell}
            number={number}
            holding={holdingAt(holdings, number)}
            here={tokens.flatMap(({ seat, square }) => (square === number ? seat : []))}
            isFocused={number === focused}
          />
        ) : (
          number === 0 && <rect key={number} {...boxOf(cell)} data-square={number} />
        ),
      )}
    </g>
  );
});

const boxOf = ({ x, y, width, height }: Cell) => ({ x, y, width, height });

interface TargetProps {
  cell: Cell;
  number: number;
  holding: Holding | undefined;
  here: number[];
  isFocused: boolean;
}

const Target = sameByValue(({ cell, number, holding, here, isFocused }: TargetProps) => (
  // biome-ignore lint/a11y/useSemanticElements: a drawing has no button
  <rect
    {...boxOf(cell)}
    role="button"
    tabindex={isFocused ? 0 : -1}
    aria-label={describe(useKit(), number, holding, here)}
    data-square={number}
  />
));

function describe(kit: Kit, number: number, holding: Holding | undefined, seats: number[]): string {
  const owners = listOf([...new Set(holding?.owners)].map(kit.name));
  const here = listOf(seats.map(kit.name));
  const printed = kit.printedPrice(number);
  const parts = [
    kit.place(number),
    printed && kit.money(holding?.price ?? printed),
    kit.setAt(number)?.name,
    holding && (owners ? t(`owned by ${owners}`, `eid av ${owners}`) : t("for sale", "til salgs")),
    holding?.houses && housesText(holding.houses),
    holding?.hotel && t("hotel", "hotell"),
    holding?.mortgaged && t("mortgaged", "pantsatt"),
    here && t(`here: ${here}`, `her står ${here}`),
  ];
  return parts.filter(Boolean).join(", ");
}
