/** Scenes that are of no one place, for any club to choose. */
import { Clouds, House, Spruces, Trees, Water, Windows } from "./scenery";

const HIGH_CLOUDS: [number, number, number][] = [
  [110, 400, 1.1],
  [610, 380, 0.9],
];

export function PlainScene() {
  return (
    <>
      <circle class="sun" cx="360" cy="560" r="84" />
      <Clouds at={HIGH_CLOUDS} />
      <path class="far" d="M0 560Q150 500 330 572T720 540V720H0Z" />
      <path class="meadow" d="M0 640Q200 570 420 616T720 596V720H0Z" />
      <path class="near" d="M0 650Q130 636 300 678T720 660V720H0Z" />
    </>
  );
}

export function CoastScene() {
  return (
    <>
      <circle class="sun" cx="300" cy="540" r="58" />
      <Clouds at={HIGH_CLOUDS} />
      <path
        class="hands"
        d="M196 452q8-9 15 0q7-9 15 0M420 478q6-7 12 0q6-7 12 0M452 456q6-7 12 0q6-7 12 0"
      />
      <path class="far" d="M0 572V530Q40 492 92 524T210 572ZM400 572Q450 536 500 550T600 572Z" />
      <Water top={570} />
      <path
        class="stone"
        d="M470 668Q490 618 552 612Q600 580 660 596Q700 594 720 606V676Q600 684 470 668Z"
      />
      <g transform="translate(622 600)">
        <path class="snow" d="M-22 0L-14-122H14L22 0Z" />
        <path
          class="falu"
          d="M-20.4-24L-18.7-50H18.7L20.4-24ZM-17.1-74L-15.5-99H15.5L17.1-74ZM-15-144L0-160L15-144Z"
        />
        <path class="ochre" d="M-10-144h20v18h-20Z" />
        <path class="roof" d="M-20-127h40v6h-40Z" />
      </g>
      <House x={530} y={590} paint="cream" />
      <path class="stone" d="M0 650Q70 636 150 656Q220 668 250 720H0Z" />
      <House x={20} y={624} paint="falu" />
      <House x={80} y={632} paint="ochre" />
      <House x={140} y={646} paint="falu" />
      <g transform="translate(366 664)">
        <path class="hands" d="M18-12V-58M18-52L-14-34" />
        <path class="cream" d="M-34-36h28v26h-28Z" />
        <Windows x={-29} y={-31} columns={2} rows={1} gap={12} />
        <path class="tram" d="M-50-12H30L56-22L42 8H-44Z" />
      </g>
      <path class="snow" d="M210 572v34h-20ZM214 580v26h16ZM190 609h42l-6 6h-30Z" />
    </>
  );
}

export function MountainScene() {
  return (
    <>
      <circle class="sun" cx="170" cy="478" r="44" />
      <Clouds at={HIGH_CLOUDS} />
      <path
        class="far"
        d="M0 520L80 462L170 530L270 440L320 478L420 384L540 500L620 440L720 510V720H0Z"
      />
      <path
        class="snow"
        d="M420 384l62 60l-30-10l-16 26l-22-30l-22 16l-28-9ZM270 440l34 26l-20-1l-12 16l-12-16l-22 3ZM620 440l40 28l-24-2l-14 16l-12-18l-24 2ZM80 462l30 23l-20-2l-12 12l-10-12l-18 1Z"
      />
      <path class="near" d="M0 566L120 526L260 590L400 540L560 596L720 540V720H0Z" />
      <path class="water" d="M170 640Q250 606 400 612T560 640Q470 690 330 684T170 640Z" />
      <path class="ripple" d="M290 634h40M380 648h30M440 630h26" />
      <path class="meadow" d="M0 636Q110 622 220 672Q360 706 500 662Q610 616 720 626V720H0Z" />
      <Spruces
        at={[
          [30, 640, 1.5],
          [70, 660, 1.9],
          [116, 650, 1.3],
          [156, 684, 1.6],
          [420, 576, 0.8],
          [446, 584, 0.9],
          [660, 640, 1.6],
          [696, 668, 2],
        ]}
      />
      <g transform="translate(548 644)">
        <path class="brick-shade" d="M0 36V4L38-14L76 4V36Z" />
        <path class="spruce" d="M-8 8L38-16L84 8L84 0L38-24L-8 0Z" />
        <Windows x={12} y={12} columns={4} rows={1} gap={15} />
      </g>
    </>
  );
}

export function FarmScene() {
  return (
    <>
      <circle class="sun" cx="540" cy="486" r="52" />
      <Clouds at={HIGH_CLOUDS} />
      <path class="far" d="M0 500Q140 446 320 500T720 496V720H0Z" />
      <path class="near" d="M0 556Q180 510 380 548T720 536V720H0Z" />
      <Spruces
        at={[
          [600, 556, 0.9],
          [626, 552, 1.1],
          [654, 554, 0.9],
          [684, 548, 1.1],
        ]}
      />
      <path class="meadow" d="M0 600Q240 566 480 592T720 590V720H0Z" />
      <path class="ochre" d="M300 720Q380 630 720 612V720Z" />
      <path
        class="ripple"
        d="M370 720Q440 652 720 634M450 720Q510 672 720 658M540 720Q590 692 720 684"
      />
      <path class="stone" d="M110 720Q240 660 250 612H268Q280 670 200 720Z" />
      <g transform="translate(290 560)">
        <path class="cream" d="M128 52V-14a15 15 0 0 1 30 0V52Z" />
        <path class="falu" d="M0 52V8H124V52Z" />
        <path class="roof" d="M-6 10L14-20H110L130 10Z" />
        <path class="eaves" d="M48 50V24H76V50M48 24L76 50M76 24L48 50" />
        <Windows x={14} y={24} columns={2} rows={1} />
        <Windows x={90} y={24} columns={2} rows={1} />
      </g>
      <House x={180} y={574} paint="cream" />
      <Trees
        at={[
          [140, 608, 1.2],
          [100, 604, 0.9],
          [490, 606, 1],
        ]}
      />
      {[
        [34, 650],
        [84, 668],
        [128, 644],
      ].map(([x, y]) => (
        <g key={x} transform={`translate(${x} ${y})`}>
          <path class="hands" d="M-7 4v9M7 4v9" />
          <ellipse class="snow" rx="14" ry="9" />
          <circle class="roof" cx="14" cy="-4" r="5" />
        </g>
      ))}
      <g transform="translate(520 648)">
        <path class="tram" d="M0 22V-10H24L28 8H54V22Z" />
        <path class="glass" d="M5-5H20L23 8H5Z" />
        <circle class="roof" cx="10" cy="24" r="13" />
        <circle class="roof" cx="46" cy="29" r="8" />
      </g>
    </>
  );
}

/** Left edge, height and paint. */
const STREET: [number, number, string][] = [
  [-8, 78, "falu"],
  [60, 100, "cream"],
  [128, 72, "teal"],
  [196, 92, "ochre"],
  [452, 76, "falu"],
  [520, 98, "ochre"],
  [588, 70, "cream"],
  [656, 90, "teal"],
];

export function TownScene() {
  return (
    <>
      <circle class="sun" cx="560" cy="490" r="52" />
      <Clouds at={HIGH_CLOUDS} />
      <path class="far" d="M0 520Q160 460 340 516T720 510V720H0Z" />
      <path class="near" d="M0 580Q200 540 400 574T720 560V720H0Z" />
      <path class="snow" d="M318 668V530h40V600h70V668Z" />
      <path class="roof" d="M312 532L338 446L364 532ZM358 602V572h58l18 30Z" />
      <circle class="ochre" cx="338" cy="554" r="10" />
      <path class="brick" d="M328 668v-24a10 10 0 0 1 20 0v24Z" />
      <path class="glass" d="M372 646v-20a6 6 0 0 1 12 0v20ZM400 646v-20a6 6 0 0 1 12 0v20Z" />
      {STREET.map(([x, height, paint], n) => (
        <g key={x} transform={`translate(${x} ${668 - height})`}>
          <path class={paint} d={`M0 0L34-26L68 0V${height}H0Z`} />
          <path class="eaves" d="M0 0L34-26L68 0" />
          <Windows x={11} y={8} columns={4} rows={height > 85 ? 3 : 2} />
          <path class="glass" d={`M9 ${height - 22}h50v22H9Z`} />
          <path class={n % 2 ? "tram" : "snow"} d={`M9 ${height - 29}h50l5 10H4Z`} />
        </g>
      ))}
      <rect class="stone" y="668" width="720" height="52" />
      <path class="ripple" d="M0 700H720" stroke-dasharray="26 22" />
      <Trees
        at={[
          [288, 676, 1.1],
          [440, 678, 0.8],
        ]}
      />
    </>
  );
}
