import { useKit } from "../words/kit";
import { SIZE, shrunk } from "./geometry";

/** The lane that the tokens go round in: a road, or a railway for trains. */
export function Track({ lane }: { lane: number }) {
  const whole = { x: 0, y: 0, width: SIZE, height: SIZE };
  const line = (across: number) => ({ ...shrunk(whole, lane * across), rx: lane * (1 - across) });
  if (!useKit().rules.hasTrains) {
    const dashes = `${lane * 0.42} ${lane * 0.38}`;
    return <rect class="road" {...line(0.44)} stroke-width={lane / 16} stroke-dasharray={dashes} />;
  }
  return (
    <g class="railway">
      <rect
        class="sleepers"
        {...line(0.46)}
        stroke-width={lane * 0.62}
        stroke-dasharray={`${lane * 0.13} ${lane * 0.25}`}
      />
      <rect {...line(0.29)} stroke-width={lane / 17} />
      <rect {...line(0.63)} stroke-width={lane / 17} />
    </g>
  );
}
