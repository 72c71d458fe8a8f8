import { TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../words/language";
import { useDraft } from "../draft";
import { Problems } from "../fields";
import { isWithin, type Path } from "../paths";

export interface Selection {
  chosen: number | null;
  choose: (index: number | null) => void;
}

interface Props extends Selection {
  path: [string, number] & Path;
  summary: ComponentChildren;
  /** Called with the row that was dragged here. */
  onDrop?: (from: number) => void;
  children: ComponentChildren;
}

/** A line in a list of squares or cards, which opens to show its fields. */
export function Row({ path, chosen, choose, summary, onDrop, children }: Props) {
  const [, index] = path;
  const isOpen = chosen === index;
  const item = useRef<HTMLLIElement>(null);
  const hasProblem = useDraft().problems.value.some((problem) => isWithin(problem.path, path));
  useEffect(() => {
    if (isOpen) item.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  return (
    <li ref={item} data-row={path.join("/")}>
      <button
        type="button"
        class="row row-head"
        aria-expanded={isOpen}
        draggable={!!onDrop}
        onClick={() => choose(isOpen ? null : index)}
        onDragStart={(event) => event.dataTransfer?.setData("text/x-row", String(index))}
        onDragOver={(event) => onDrop && event.preventDefault()}
        onDrop={(event) => {
          const from = event.dataTransfer?.getData("text/x-row");
          event.preventDefault();
          if (from) onDrop?.(Number(from));
        }}
      >
        {summary}
        {hasProblem && (
          <TriangleAlert
            class="loss"
            size={18}
            role="img"
            aria-label={t("Has a problem", "Har en feil")}
          />
        )}
      </button>
      {isOpen && (
        <div class="stack row-body">
          <Problems path={path} />
          {children}
        </div>
      )}
    </li>
  );
}
