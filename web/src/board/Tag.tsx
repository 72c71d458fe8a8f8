import { ArrowDown, ArrowUp } from "lucide-preact";
import { Mark, pieceColour } from "../ui/Piece";
import { useKit } from "../words/kit";
import { type Box, middle } from "./geometry";
import type { Holding } from "./holdings";
import { Lettering } from "./Lettering";

const PRICE_SIZE = 14.5;
const MARK_ROOM = 16;

export function halves(box: Box): Box[] {
  const width = box.width / 2;
  return [0, width].map((offset) => ({ ...box, x: box.x + offset, width }));
}

interface Props {
  number: number;
  holding: Holding | undefined;
  box: Box;
}

/** The foot of a square: its price, on its owner's colour and with their shape. */
export function Tag({ number, holding, box }: Props) {
  const kit = useKit();
  const [owner] = holding?.owners ?? [];
  const price = kit.figure(holding?.price ?? kit.printedPrice(number));
  if (kit.square(number).kind === "company") return <Shares {...{ number, holding, box }} />;
  if (owner === undefined)
    return <Lettering text={price} box={box} size={PRICE_SIZE} fill="var(--soft)" />;
  const piece = kit.piece(owner);
  const words = { ...box, x: box.x + MARK_ROOM + 3, width: box.width - MARK_ROOM - 5 };
  return (
    <>
      <rect {...box} fill={pieceColour(piece)} />
      <Mark piece={piece} x={box.x + 12} y={middle(box).y} size={14} />
      <Lettering text={price} box={words} size={PRICE_SIZE} fill="var(--snow)" />
    </>
  );
}

/** Each share has one end of the foot. */
function Shares({ number, holding, box }: Props) {
  const kit = useKit();
  const printed = kit.printedPrice(number);
  const price = holding?.price ?? printed;
  const { x, y } = middle(box);
  const width = Math.min(box.width - 2 * MARK_ROOM + 2, 56);
  const plate = { x: x - width / 2, y: box.y + 3, width, height: box.height - 6 };
  const end = (box.width + width) / 4;
  const colour =
    price === printed ? "var(--soft)" : price > printed ? "var(--green)" : "var(--red)";
  return (
    <>
      {halves(box).map((half, slot) => {
        const [owner, at] = [holding?.owners[slot], slot ? x + end : x - end];
        return owner === undefined ? (
          <circle key={slot} cx={at} cy={y} r="4.5" class="slot" />
        ) : (
          <g key={slot}>
            <rect {...half} fill={pieceColour(kit.piece(owner))} />
            <Mark piece={kit.piece(owner)} x={at} y={y} size={12} />
          </g>
        );
      })}
      <rect {...plate} rx="5" class="face" />
      <Lettering text={kit.figure(price)} box={plate} size={PRICE_SIZE - 0.5} fill={colour} />
    </>
  );
}

/** A value adjustment's arrow, on the band. */
export function Trend({ box, rise }: { box: Box; rise: number }) {
  if (!rise) return null;
  const { x, y } = middle(box);
  const [Arrow, colour] = rise > 0 ? [ArrowUp, "var(--green)"] : [ArrowDown, "var(--red)"];
  return (
    <>
      <circle cx={x} cy={y} r="10" class="face" />
      <Arrow x={x - 8} y={y - 8} size={16} strokeWidth={3.2} color={colour} />
    </>
  );
}
