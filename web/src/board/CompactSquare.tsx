import { Mark, pieceColour } from "../ui/Piece";
import { useKit } from "../words/kit";
import { Band } from "./Buildings";
import { type Box, depthOf, middle, shrunk, slice, split } from "./geometry";
import { iconOf, tintOf } from "./icons";
import type { SquareProps } from "./SquareArt";
import { sameByValue } from "./sameByValue";

const BAND = 32;
// A station has no band, and shows its icon there.
const ICON_BAND = 46;

/** A square on a phone: its colour, its owners and its buildings, with no words. */
export const CompactSquare = sameByValue(({ number, cell, holding }: SquareProps) => {
  const kit = useKit();
  const [square, set] = [kit.square(number), kit.setAt(number)];
  const owners = holding?.owners ?? [];
  const hasBand = set && (set.pattern !== null || holding?.mortgaged);
  const thickness = set?.pattern === null ? ICON_BAND : BAND;
  const { band } = split(cell, thickness);
  const isOneOwners = square.kind !== "company" || owners[0] === owners[1];
  const room = (depthOf(cell) - thickness) / (isOneOwners ? 1 : 2);
  const [Icon, tint] = [iconOf(square), tintOf(square.kind)];
  const { x, y, width, height } = cell;
  const whole = { x, y, width, height };
  const free = owners.length ? band : hasBand ? slice(cell, 0, depthOf(cell) - thickness) : whole;
  const size = Math.min(free.width, free.height) * (cell.isCorner ? 0.66 : 0.72);
  return (
    <g class="square">
      <rect {...whole} class={set ? "face" : "face special"} />
      {hasBand && <Band box={band} set={set} holding={holding} />}
      {Icon && !(hasBand && owners.length) && (
        <Icon
          x={middle(free).x - size / 2}
          y={middle(free).y - size / 2}
          size={size}
          class="glyph"
          style={tint ? { "--glyph": tint } : {}}
        />
      )}
      {owners.slice(0, isOneOwners ? 1 : 2).map((owner, slot) => (
        <Owner
          key={slot}
          piece={kit.piece(owner)}
          box={shrunk(slice(cell, slot * room, (slot + 1) * room), isOneOwners ? 5 : 2.5)}
          isPale={!!holding?.mortgaged}
        />
      ))}
      <rect {...whole} class="outline" />
    </g>
  );
});

function Owner({ piece, box, isPale }: { piece: number; box: Box; isPale: boolean }) {
  return (
    <>
      <rect {...box} rx="9" fill={pieceColour(piece)} fill-opacity={isPale ? 0.55 : undefined} />
      <Mark
        piece={piece}
        {...middle(box)}
        size={Math.min(box.width * 0.74, box.height * 0.74, 34)}
      />
    </>
  );
}
