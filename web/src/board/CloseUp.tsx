import { useRef } from "preact/hooks";
import { useWidth } from "../ui/hooks";
import { useKit } from "../words/kit";
import { type Cell, spots } from "./geometry";
import { type Holding, holdingAt } from "./holdings";
import { SmallestText } from "./Lettering";
import { SquareArt } from "./SquareArt";
import { sameByValue } from "./sameByValue";
import { type Token, TokenArt } from "./Tokens";

const CARD = 118;
const LANE = 36;
const GAP = 3;
// Pixels to a unit. It is the same on every phone, so that the smallest text is too.
const SCALE = 0.8;
const SMALLEST_PX = 11;
const AROUND = [-2, -1, 0, 1, 2];

interface Props {
  square: number;
  holdings: Holding[];
  tokens: Token[];
  onOpen?: ((square: number) => void) | undefined;
}

/** The squares around one, large enough to read, with the tokens below them. */
export const CloseUp = sameByValue(({ square, holdings, tokens, onOpen }: Props) => {
  const kit = useKit();
  const count = kit.edition.squares.length;
  const strip = useRef<HTMLDivElement>(null);
  const width = Math.max(60, Math.floor(useWidth(strip) / SCALE / 3) - GAP);
  const height = CARD + GAP + LANE;
  const cell: Cell = { x: 0, y: 0, width, height: CARD, side: "bottom", isCorner: false };
  const lane = { x: 0, y: CARD + GAP, width, height: LANE };
  return (
    <div
      ref={strip}
      class={`close-up ${kit.rules.hasTrains ? "on-rails" : ""}`}
      style={{ height: height * SCALE }}
    >
      <SmallestText.Provider value={SMALLEST_PX / SCALE}>
        {AROUND.map((offset) => {
          const number = (square + offset + count) % count;
          const here = tokens.filter((token) => token.square === number);
          const room = spots(lane, Math.max(1, here.length));
          return (
            <svg
              key={number}
              aria-hidden="true"
              class={offset ? "" : "here"}
              style={{ transform: `translateX(${(offset * (width + GAP) - width / 2) * SCALE}px)` }}
              width={width * SCALE}
              height={height * SCALE}
              viewBox={`0 0 ${width} ${height}`}
              onClick={() => onOpen?.(number)}
            >
              <SquareArt number={number} cell={cell} holding={holdingAt(holdings, number)} />
              {here.map((token, place) => {
                const { x, y, size } = room[place] ?? { x: 0, y: 0, size: 0 };
                return (
                  <g key={token.seat} transform={`translate(${x} ${y}) scale(${size / 24})`}>
                    <TokenArt token={token} side="top" hasLetter={size > 35} />
                  </g>
                );
              })}
              {!offset && <rect class="mark" width={width} height={CARD} rx="3" />}
            </svg>
          );
        })}
      </SmallestText.Provider>
    </div>
  );
});
