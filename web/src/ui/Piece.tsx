import { memo } from "preact/compat";
import { useKit } from "../words/kit";
import { type Both, t } from "../words/language";

/** Each piece has its own shape, so colour is never the only sign. All fit a 20 by 20 box. */
export const SHAPES: [path: string, name: Both][] = [
  ["M0-9a9 9 0 1 0 0 18a9 9 0 1 0 0-18Z", ["Red circle", "Rød sirkel"]],
  ["M-6-8H6Q8-8 8-6V6Q8 8 6 8H-6Q-8 8-8 6V-6Q-8-8-6-8Z", ["Blue square", "Blå firkant"]],
  ["M0-10.5L10.5 7.5H-10.5Z", ["Green triangle", "Grønn trekant"]],
  ["M0-10.5L10 0L0 10.5L-10 0Z", ["Amber diamond", "Oransje rombe"]],
  [
    "M0-10.5L3.7-4.4L10.4-2.7L5.9 2.6L6.4 9.5L0 6.9L-6.4 9.5L-5.9 2.6L-10.4-2.7L-3.7-4.4Z",
    ["Purple star", "Lilla stjerne"],
  ],
  ["M-5-8.7H5L10 0L5 8.7H-5L-10 0Z", ["Teal hexagon", "Turkis sekskant"]],
  ["M0 9.5C-15-1-7-13 0-6C7-13 15-1 0 9.5Z", ["Pink heart", "Rosa hjerte"]],
  ["M-4.5-9.5H4.5V-4.5H9.5V4.5H4.5V9.5H-4.5V4.5H-9.5V-4.5H-4.5Z", ["Grey cross", "Grått kors"]],
];

export const PIECES = SHAPES.map((_, piece) => piece);

export function pieceName(piece: number): string {
  return t(...(SHAPES[piece]?.[1] ?? ["", ""]));
}

export function pieceColour(piece: number): string {
  return `var(--piece-${piece})`;
}

function shapeOf(piece: number): string {
  return SHAPES[piece]?.[0] ?? "";
}

/** The shape itself, for use inside a drawing. */
export function Shape({ piece, letter }: { piece: number; letter?: string | undefined }) {
  return (
    <>
      <path
        d={shapeOf(piece)}
        fill={pieceColour(piece)}
        stroke="var(--snow)"
        stroke-width="3"
        stroke-linejoin="round"
        paint-order="stroke"
      />
      {letter && (
        <text
          y={piece === 2 ? 5.4 : 3.6}
          text-anchor="middle"
          font-size="10"
          font-weight="700"
          fill="var(--snow)"
        >
          {letter}
        </text>
      )}
    </>
  );
}

/** The shape alone, for a ground that is already in the piece's colour. */
export function Mark({ piece, x, y, size }: { piece: number; x: number; y: number; size: number }) {
  const transform = `translate(${x} ${y}) scale(${size / 20})`;
  return <path d={shapeOf(piece)} transform={transform} fill="var(--snow)" />;
}

const ENGINE =
  "M-13-10H0V-7.6H-1V-3.4H4.6V-6L3.4-9H10L8.8-6V-3.4Q11.6-3 11.6 0V2.4L14 7H-12V-7.6H-13Z";

/** A steam engine going right, with the piece's shape on its cab. */
export function Train({ piece }: { piece: number }) {
  return (
    <g stroke="var(--snow)" stroke-linejoin="round" paint-order="stroke">
      <path d={ENGINE} fill={pieceColour(piece)} stroke-width="2.4" />
      {[-7, 0.6, 7.4].map((x) => (
        <circle key={x} cx={x} cy="7.4" r="2.7" fill="var(--night)" stroke-width="1.8" />
      ))}
      <g stroke="none">
        <Mark piece={piece} x={-6.4} y={-2.4} size={8.4} />
      </g>
    </g>
  );
}

// Smaller than this, neither a train's shape nor a letter can be made out.
const DETAILED_FROM = 27;

export function Piece({
  piece,
  size = 22,
  letter,
}: {
  piece: number;
  size?: number;
  letter?: string | undefined;
}) {
  const isDetailed = size >= DETAILED_FROM;
  const isTrain = useKit().rules.hasTrains && isDetailed;
  return (
    <svg class="piece" width={size} height={size} viewBox="-12 -12 24 24" aria-hidden="true">
      {isTrain ? (
        <g transform="scale(0.92)">
          <Train piece={piece} />
        </g>
      ) : (
        <Shape piece={piece} letter={isDetailed ? letter : undefined} />
      )}
    </svg>
  );
}

export function initial(name: string | null): string {
  return (Array.from(name ?? "")[0] ?? "").toUpperCase();
}

export const SeatPiece = memo(({ seat, size = 22 }: { seat: number; size?: number }) => {
  const kit = useKit();
  return <Piece piece={kit.piece(seat)} size={size} letter={initial(kit.name(seat))} />;
});
