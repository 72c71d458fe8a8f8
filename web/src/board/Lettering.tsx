import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { fitText, LINE_HEIGHT } from "./fitText";
import { type Box, middle } from "./geometry";

const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
const widths = new Map<string, number>();
const fontsLoaded = signal(0);

// What was measured before the typeface arrived is measured again.
document.fonts.addEventListener("loadingdone", () => {
  widths.clear();
  fontsLoaded.value++;
});

function measure(text: string): number {
  if (!widths.has(text)) {
    ruler.font = '600 100px "Familjen Grotesk Variable", system-ui, sans-serif';
    widths.set(text, ruler.measureText(text).width / 100);
  }
  return widths.get(text) ?? 0;
}

/** Below this size, text is cut short instead of shrunk. */
export const SmallestText = createContext(1);

interface Props {
  text: string;
  box: Box;
  size: number;
  fill?: string;
  atTop?: boolean;
}

/** Text that stays inside its box. */
export function Lettering({ text, box, size: largest, fill, atTop }: Props) {
  const sizes = { largest, smallest: useContext(SmallestText) };
  const { lines, size } = fitText(text, box.width, box.height, sizes, measure);
  const centre = middle(box);
  const top = atTop ? box.y : centre.y - (lines.length * size * LINE_HEIGHT) / 2;
  return (
    <text key={fontsLoaded.value} class="lettering" font-size={size} fill={fill ?? "var(--ink)"}>
      {lines.map((line, index) => (
        <tspan key={index} x={centre.x} y={top + (index * LINE_HEIGHT + 0.86) * size}>
          {line}
        </tspan>
      ))}
    </text>
  );
}
