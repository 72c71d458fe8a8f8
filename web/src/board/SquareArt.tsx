import { ArrowLeft } from "lucide-preact";
import type { Square } from "../api/types";
import { pieceColour } from "../ui/Piece";
import { useKit } from "../words/kit";
import { Band } from "./Buildings";
import { type Box, type Cell, middle, split } from "./geometry";
import type { Holding } from "./holdings";
import { iconOf, tintOf } from "./icons";
import { Lettering } from "./Lettering";
import { sameByValue } from "./sameByValue";
import { halves, Tag, Trend } from "./Tag";

const TAG = 23;
const MARGIN = 4;

export interface SquareProps {
  number: number;
  cell: Cell;
  holding: Holding | undefined;
}

/** A square with its name and price. Its owners' colours fill its foot, and tint the rest. */
export const SquareArt = sameByValue(({ number, cell, holding }: SquareProps) => {
  const kit = useKit();
  const [square, set] = [kit.square(number), kit.setAt(number)];
  const hasBand = set?.pattern != null || holding?.mortgaged;
  const { x, y, width, height } = cell;
  const whole = { x, y, width, height };
  const { band, body } = hasBand ? split(cell) : { band: null, body: whole };
  const parts = square.kind === "company" ? halves(body) : [body];
  const printed = kit.printedPrice(number);
  const hasTag = printed > 0;
  return (
    <g class="square">
      <rect {...whole} class={set ? "face" : "face special"} />
      {holding?.owners.map((owner, slot) => (
        <rect key={slot} {...parts[slot]} class="owned" fill={pieceColour(kit.piece(owner))} />
      ))}
      {band && set && <Band box={band} set={set} holding={holding} />}
      {band && <Trend box={band} rise={(holding?.price ?? printed) - printed} />}
      <g opacity={holding?.mortgaged ? 0.6 : undefined}>
        <Face
          square={square}
          name={kit.place(number)}
          logo={kit.picture(square.logo)}
          box={inset(body, hasTag ? TAG - 2 : 0)}
          isCorner={cell.isCorner}
        />
      </g>
      {hasTag && (
        <Tag
          number={number}
          holding={holding}
          box={{ ...body, y: body.y + body.height - TAG, height: TAG }}
        />
      )}
      <rect {...whole} class="outline" />
    </g>
  );
});

function inset({ x, y, width, height }: Box, below: number): Box {
  return {
    x: x + MARGIN,
    y: y + MARGIN + 1,
    width: width - 2 * MARGIN,
    height: height - 2 * MARGIN - below,
  };
}

function Face({
  square,
  name,
  logo,
  box,
  isCorner,
}: {
  square: Square;
  name: string;
  logo: string | undefined;
  box: Box;
  isCorner: boolean;
}) {
  const Icon = iconOf(square);
  const tint = tintOf(square.kind);
  if (logo) return <Logo address={logo} name={name} box={box} />;
  if (!Icon) return <Lettering text={name} box={box} size={16} />;
  const isLow = box.height < 62;
  const size = isCorner ? 48 : Math.min(isLow ? 26 : box.height * 0.4, 42, box.width * 0.7);
  const top = isCorner ? 6 : box.height > 110 ? 20 : 1;
  const below = square.kind === "start" ? 24 : isCorner ? 18 : 2;
  const place = isLow
    ? { x: box.x + 1, y: middle(box).y - size / 2 }
    : { x: middle(box).x - size / 2, y: box.y + top };
  const words = isLow
    ? { ...box, x: box.x + size + 3, width: box.width - size - 3 }
    : { ...box, y: box.y + size + top + 2, height: box.height - size - top - below };
  return (
    <>
      <Icon
        {...place}
        size={size}
        strokeWidth={isCorner ? 1.5 : 1.7}
        class="glyph"
        style={tint ? { "--glyph": tint } : {}}
      />
      <Lettering text={name} box={words} size={isCorner ? 21 : 15.5} />
      {square.kind === "start" && (
        <ArrowLeft
          x={middle(box).x - 12}
          y={box.y + box.height - 24}
          size={24}
          class="glyph"
          style={{ "--glyph": tint }}
        />
      )}
    </>
  );
}

/** On a white plate, since logos are drawn for paper. */
function Logo({ address, name, box }: { address: string; name: string; box: Box }) {
  const plate = { ...box, height: box.height * 0.56 };
  const { x, y, width, height } = plate;
  return (
    <>
      <rect {...plate} rx="4" fill="#fff" />
      <image href={address} x={x + 2} y={y + 2} width={width - 4} height={height - 4} />
      <Lettering
        text={name}
        box={{ ...box, y: y + height + 1, height: box.height - height - 1 }}
        size={14}
      />
    </>
  );
}
