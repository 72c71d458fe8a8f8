import { useState } from "preact/hooks";
import type { Rules } from "../api/types";
import { language } from "../device/settings";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useAnswer } from "../ui/hooks";
import { t } from "../words/language";
import { reasonText } from "../words/problems";
import { loadManual } from "./manual";
import { ruleOnShow } from "./why";
import "./rules.css";

export function RulesDialog({
  rules,
  ids,
  onClose,
}: {
  rules: Rules | "bank-unit";
  ids?: string[];
  onClose: () => void;
}) {
  const [showsAll, showAll] = useState(!ids);
  const manual = useAnswer(() => loadManual(rules, language.value), `${rules} ${language.value}`);
  const blocks = manual.value?.filter(({ kind, id }) =>
    showsAll ? kind !== "title" : id && ids?.includes(id),
  );
  return (
    <Dialog
      wide={showsAll}
      title={showsAll ? t("The rules", "Reglene") : t("The rule", "Regelen")}
      onClose={onClose}
    >
      {manual.error !== undefined && <p>{reasonText("offline")}</p>}
      {blocks?.map(({ kind, id, text }, index) =>
        kind === "heading" ? (
          <h3 key={index} class="rule-topic">
            {text}
          </h3>
        ) : (
          <p key={index} class={id ? "rule" : ""}>
            {id && <span class="badge">{id}</span>}
            <span>{text}</span>
          </p>
        ),
      )}
      {!showsAll && (
        <Button onClick={() => showAll(true)}>{t("All the rules", "Alle reglene")}</Button>
      )}
    </Dialog>
  );
}

export function Why() {
  const rule = ruleOnShow.value;
  const close = () => {
    ruleOnShow.value = null;
  };
  return rule && <RulesDialog {...rule} onClose={close} />;
}
