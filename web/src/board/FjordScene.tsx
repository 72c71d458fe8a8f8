import { Clouds, House, Spruces, Water, Windows } from "./scenery";

const ARCHES = [0, 60, 120, 180, 240, 300, 360]
  .map((x) => `M${x + 8} 664v-26a22 22 0 0 1 44 0v26Z`)
  .join("");

export function FjordScene() {
  return (
    <>
      <path
        class="aurora"
        d="M-20 330Q120 200 280 280T560 230T760 150V240Q640 350 520 320T260 350T-20 400Z"
      />
      <path class="aurora faint" d="M-20 130Q160 30 340 110T760 40V100Q560 200 360 160T-20 190Z" />
      <circle class="sun" cx="420" cy="470" r="46" />
      <Clouds
        at={[
          [110, 392, 1.1],
          [620, 372, 0.9],
          [600, 130, 1.1],
        ]}
      />
      <path
        class="far"
        d="M0 500L70 440L130 490L230 404L330 510L400 486L470 520L580 410L660 480L720 446V720H0Z"
      />
      <path
        class="snow"
        d="M230 404l44 47l-22-8l-14 20l-16-22l-34-1ZM580 410l44 38l-24-4l-12 18l-16-18l-36 10ZM70 440l28 23l-18-2l-10 12l-10-13l-17 3Z"
      />
      <path class="near" d="M0 540L90 500L200 560L300 536L430 600L540 548L630 520L720 560V720H0Z" />
      <Spruces
        at={[
          [452, 620, 1],
          [478, 606, 1.2],
          [506, 612, 0.9],
          [668, 580, 1.1],
          [698, 592, 0.9],
          [30, 560, 0.9],
        ]}
      />
      <path class="stone" fill-rule="evenodd" d={`M0 606H420L450 664H0Z${ARCHES}`} />
      {[14, 66, 118, 170, 222].map((x) => (
        <g key={x} transform={`translate(${x} 582)`}>
          <path class="roof" d="M4 2Q24-12 44 2Z" />
          <path class="brick" d="M0 1H48L43 19H5Z" />
          <path class="wheels" d="M12 20h.1M36 20h.1" />
        </g>
      ))}
      <g transform="translate(274 574)">
        <path class="tram" d="M0 4Q0 0 4 0H66L82 14V27H0Z" />
        <Windows x={9} y={6} columns={5} rows={1} />
        <path class="wheels" d="M12 28h.1M26 28h.1M56 28h.1M70 28h.1" />
      </g>
      <Water top={660} />
      {(["falu", "ochre", "falu"] as const).map((paint, n) => (
        <g key={n} transform={`translate(${534 + n * 58} ${622 + (n % 2) * 4})`}>
          <path class="hands" d="M6 34v14M24 34v14M42 34v14" />
          <House x={0} y={0} paint={paint} />
        </g>
      ))}
      <g transform="translate(330 698)">
        <path class="snow" d="M-52-26h18v18h-18Z" />
        <path class="roof" d="M-62-9H66L54 7H-58Z" />
        <path class="ochre" d="M-26-15h22v6h-22ZM2-15h22v6H2ZM30-15h22v6H30Z" />
      </g>
    </>
  );
}
