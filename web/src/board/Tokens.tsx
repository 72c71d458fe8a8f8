import { initial, Shape, Train } from "../ui/Piece";
import { useKit } from "../words/kit";
import { type Cell, type Ring, type Side, spots, standingRoom } from "./geometry";
import { sameByValue } from "./sameByValue";

export interface Token {
  seat: number;
  square: number;
  inJail: boolean;
  onTurn: boolean;
}

interface Props {
  tokens: Token[];
  cells: Cell[];
  ring: Ring;
}

/** A train is drawn going right, and here goes clockwise. */
const HEADINGS: Record<Side, string> = {
  bottom: "scale(-1 1)",
  left: "rotate(-90)",
  top: "",
  right: "rotate(90)",
};

export const Tokens = sameByValue(({ tokens, cells, ring }: Props) => {
  return (
    <g class="tokens">
      {tokens.map((token) => {
        const here = tokens.filter((other) => other.square === token.square);
        const cell = cells[token.square] as Cell;
        const spot = spots(standingRoom(cell, ring, here.length), here.length)[here.indexOf(token)];
        const transform = `translate(${spot?.x}px, ${spot?.y}px) scale(${(spot?.size ?? 0) / 24})`;
        return (
          <g key={token.seat} class="token" style={{ transform }} data-token={token.seat}>
            <TokenArt token={token} side={cell.side} hasLetter={!ring.isCompact} />
          </g>
        );
      })}
    </g>
  );
});

/** It fits a box of 24 around the origin. */
export function TokenArt(props: { token: Token; side: Side; hasLetter: boolean }) {
  const kit = useKit();
  const { seat, square, inJail, onTurn } = props.token;
  return (
    <>
      {onTurn && <circle r="13" class="halo" />}
      <g key={square} class={kit.rules.hasTrains ? undefined : "hop"}>
        {kit.rules.hasTrains ? (
          <g transform={`${HEADINGS[props.side]} scale(0.9)`}>
            <Train piece={kit.piece(seat)} />
          </g>
        ) : (
          <Shape
            piece={kit.piece(seat)}
            letter={props.hasLetter ? initial(kit.name(seat)) : undefined}
          />
        )}
        {inJail && <path class="bars" d="M-11-11H11V11H-11ZM-4-11V11M4-11V11" />}
      </g>
    </>
  );
}
