import type { FunctionComponent } from "preact";
import { memo } from "preact/compat";

/** A component that is drawn again only when its properties differ as JSON. */
export function sameByValue<Props extends object>(component: FunctionComponent<Props>) {
  const isSame = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);
  return memo(component, (before: Props, after: Props) =>
    (Object.keys(after) as (keyof Props)[]).every((name) => isSame(before[name], after[name])),
  );
}
