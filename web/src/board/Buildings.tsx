import { Lock } from "lucide-preact";
import type { ColourSet } from "../words/kit";
import { type Box, middle } from "./geometry";
import type { Holding } from "./holdings";
import { motifOf } from "./Patterns";

export const HOUSE = "M-7 7V-1L0-8L7-1V7Z";
export const HOTEL = "M-11 8V-3H-6V-9H6V-3H11V8ZM-2 8V2H2V8Z";

/** The set's colour and pattern, with what stands on the square, or the lock of a mortgage. */
export function Band(props: { box: Box; set: ColourSet; holding: Holding | undefined }) {
  const { box, set, holding } = props;
  const { x, y } = middle(box);
  const lock = Math.min(box.width, box.height, 44) * 0.72;
  return (
    <>
      <rect {...box} fill={set.colour} />
      <rect {...box} fill={motifOf(set)} />
      {holding && <Buildings band={box} holding={holding} />}
      {holding?.mortgaged && (
        <>
          <rect {...box} fill="var(--night)" opacity="0.72" />
          <Lock
            x={x - lock / 2}
            y={y - lock / 2}
            size={lock}
            strokeWidth={2.8}
            color="var(--snow)"
          />
        </>
      )}
    </>
  );
}

function Buildings({ band, holding }: { band: Box; holding: Holding }) {
  const centre = middle(band);
  const count = holding.hotel ? 1 : holding.houses;
  const thickness = Math.min(band.width, band.height);
  const gap = Math.min(thickness * 0.8, Math.max(band.width, band.height) / (count + 0.2));
  return (
    <>
      {Array.from({ length: count }, (_, index) => {
        const offset = (index - (count - 1) / 2) * gap;
        const [x, y] =
          band.width > band.height ? [centre.x + offset, centre.y] : [centre.x, centre.y + offset];
        return (
          <g
            key={index}
            transform={`translate(${x} ${y}) scale(${holding.hotel ? thickness / 21 : gap / 19})`}
          >
            <path
              class={holding.hotel ? "building hotel" : "building"}
              d={holding.hotel ? HOTEL : HOUSE}
            />
          </g>
        );
      })}
    </>
  );
}
