import { t } from "../words/language";
import rose from "./rose.svg";

export function Brand({ short }: { short?: boolean }) {
  return (
    <a class="brand" href="#/" aria-label={t("Kvartal: start screen", "Kvartal: startsiden")}>
      <img src={rose} width="32" height="32" alt="" />
      {!short && "Kvartal"}
    </a>
  );
}

/** The eight-pointed rose of Norwegian knitting, 36 across, for use inside a drawing. */
export function Rose() {
  return (
    <>
      {[0, 90, 180, 270].map((angle) => (
        <path
          key={angle}
          transform={`rotate(${angle})`}
          d="M1-3V-11L8-18V-10ZM-1-3V-11L-8-18V-10Z"
        />
      ))}
    </>
  );
}
