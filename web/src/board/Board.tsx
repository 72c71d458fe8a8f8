import type { ComponentChildren } from "preact";
import { memo } from "preact/compat";
import { useMemo } from "preact/hooks";
import { useKit } from "../words/kit";
import { t } from "../words/language";
import { CompactSquare } from "./CompactSquare";
import { type Cell, layOut, type Ring, ringOf, SIZE, shrunk } from "./geometry";
import { type Holding, holdingAt } from "./holdings";
import { Scene } from "./Scene";
import { SquareArt } from "./SquareArt";
import { Targets } from "./Targets";
import { type Token, Tokens } from "./Tokens";
import { Track } from "./Track";
import "./board.css";

interface Props {
  /** The squares are drawn again only when this is another list. */
  holdings: Holding[];
  tokens: Token[];
  marked?: number | undefined;
  isCompact?: boolean;
  onOpen?: ((square: number) => void) | undefined;
  /** What lies in the middle of the board. */
  children?: ComponentChildren;
}

export function Board({ holdings, tokens, marked, isCompact = false, onOpen, children }: Props) {
  const { edition } = useKit();
  const count = edition.squares.length;
  const ring = useMemo(() => ringOf(count, isCompact), [count, isCompact]);
  const cells = useMemo(() => layOut(count, ring), [ring]);
  const mark = marked === undefined ? undefined : cells[marked];
  return (
    <div
      class={`board ${isCompact ? "compact" : ""}`}
      style={{ "--depth": `${(100 * (ring.lane + ring.depth)) / SIZE}%` }}
    >
      <div class="board-scene">
        <Scene edition={edition} />
      </div>
      <svg
        class="board-squares"
        viewBox={`0 0 ${SIZE} ${SIZE}`}
        role={onOpen ? "group" : "img"}
        aria-label={t("The board", "Brettet")}
      >
        <Squares cells={cells} ring={ring} holdings={holdings} />
        <Targets cells={cells} holdings={holdings} tokens={tokens} onOpen={onOpen} />
      </svg>
      <svg class="board-tokens" viewBox={`0 0 ${SIZE} ${SIZE}`} aria-hidden="true">
        {mark && <rect class="mark" {...shrunk(mark, 2)} rx="4" />}
        <Tokens tokens={tokens} cells={cells} ring={ring} />
      </svg>
      <div class="board-middle">{children}</div>
    </div>
  );
}

const Squares = memo((props: { cells: Cell[]; ring: Ring; holdings: Holding[] }) => {
  const Square = props.ring.isCompact ? CompactSquare : SquareArt;
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a drawing, which takes no focus
    <g aria-hidden="true">
      <Track lane={props.ring.lane} />
      {props.cells.map((cell, number) => (
        <Square
          key={number}
          number={number}
          cell={cell}
          holding={holdingAt(props.holdings, number)}
        />
      ))}
    </g>
  );
});
