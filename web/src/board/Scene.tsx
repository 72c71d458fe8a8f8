import { h } from "preact";
import { memo } from "preact/compat";
import type { Edition } from "../api/types";
import { SCENES } from "./scenes";
import "./scene.css";

const STARS = Array.from({ length: 46 }, (_, n) => [(n * 173 + 31) % 720, (n * n * 37 + 19) % 440]);

/** The picture in the middle of the board, by day or by night. It is cropped from the top. */
export const Scene = memo(({ edition }: { edition: Edition }) => (
  <svg
    class={`scene ${edition.theme.scene}`}
    viewBox="0 0 720 720"
    preserveAspectRatio="xMidYMax slice"
    aria-hidden="true"
  >
    {STARS.map(([x, y], n) => (
      <circle key={n} class="star" cx={x} cy={y} r={n % 5 ? 1.1 : 1.9} />
    ))}
    {h(SCENES[edition.theme.scene], null)}
    {edition.theme.picture && (
      <>
        {edition.theme.crop && <rect width="720" height="720" fill="#fff" />}
        <image
          href={edition.pictures[edition.theme.picture]}
          width="720"
          height="720"
          preserveAspectRatio={edition.theme.crop ? "xMidYMid slice" : "xMidYMid meet"}
        />
      </>
    )}
  </svg>
));
