import { Clouds, Spruces, Water, Windows } from "./scenery";

const QUAY = 650;

/** Left edge, width, height and paint. */
const HOUSES: [number, number, number, string][] = [
  [-6, 58, 84, "ochre"],
  [52, 46, 104, "falu"],
  [98, 58, 76, "cream"],
  [156, 46, 94, "teal"],
  [202, 58, 68, "ochre"],
  [448, 46, 88, "cream"],
  [494, 58, 70, "falu"],
  [678, 46, 98, "teal"],
];

export function CityScene() {
  return (
    <>
      <circle class="sun" cx="566" cy="446" r="58" />
      <Clouds
        at={[
          [120, 400, 1.2],
          [420, 372, 0.8],
          [640, 150, 1.1],
          [90, 130, 0.9],
        ]}
      />
      <path class="far" d="M0 500Q90 430 200 462T420 478T720 452V720H0Z" />
      <path class="jump" d="M92 462L150 418L158 420L128 466ZM150 418L176 404L178 412L156 424Z" />
      <path class="near" d="M0 548Q120 496 260 530T520 520T720 536V720H0Z" />
      <Spruces
        at={[
          [24, 540, 1],
          [48, 534, 0.8],
          [228, 528, 0.9],
          [252, 534, 0.7],
          [470, 540, 0.9],
          [596, 516, 1],
          [622, 518, 0.8],
          [660, 526, 1],
        ]}
      />
      {HOUSES.map(([x, width, height, paint], n) => {
        const top = QUAY - height;
        const roof = n % 2 ? `l${width / 2}-24l${width / 2} 24Z` : `l9-15h${width - 18}l9 15Z`;
        return (
          <g key={x}>
            <rect class={paint} x={x} y={top} width={width} height={height} />
            <path class="roof" d={`M${x} ${top}${roof}`} />
            <Windows
              x={x + 7}
              y={top + 10}
              columns={Math.round(width / 14.5)}
              rows={Math.floor((height - 16) / 17)}
            />
          </g>
        );
      })}
      <path class="brick-shade" d="M270 492h56v158h-56ZM382 492h56v158h-56Z" />
      <path class="brick" d="M262 572h184v78H262ZM270 492h44v90h-44ZM382 492h44v90h-44Z" />
      <Windows x={277} y={528} columns={3} rows={2} gap={12} />
      <Windows x={389} y={528} columns={3} rows={2} gap={12} />
      <Windows x={273} y={584} columns={13} rows={3} />
      <circle class="snow" cx="404" cy="510" r="10" />
      <path class="hands" d="M404 503v7h6" />
      <path class="glass" d="M596 604l62-12v50h-62Z" />
      <path class="snow" d="M540 650l56-26l90 10v16ZM586 604l80-17v8l-80 17Z" />
      <rect class="roof" y={QUAY} width="720" height="9" />
      <g transform="translate(96 622)">
        <rect class="tram" width="104" height="26" rx="7" />
        <Windows x={9} y={6} columns={7} rows={1} />
        <path class="hands" d="M44 0l10-9l10 9" />
      </g>
      <Water top={QUAY + 9} />
      <g transform="translate(540 700)">
        <path class="snow" d="M0-50V-8H-24ZM4-42V-8H22Z" />
        <path class="falu" d="M-28-5H28L20 5H-20Z" />
      </g>
    </>
  );
}
