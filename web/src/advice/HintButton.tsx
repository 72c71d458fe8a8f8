import { Lightbulb } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { Concede } from "../table/questions/Debt";
import { useSession } from "../table/session";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { attempt } from "../ui/toast";
import { useKit } from "../words/kit";
import { t } from "../words/language";
import { adviceText, whyText } from "./words";

export function HintButton({ seat }: { seat: number }) {
  const session = useSession();
  const kit = useKit();
  const [hint, setHint] = useState<Schemas["Hint"] | null>(null);
  const ask = () => attempt(async () => setHint(await session.sender.ask(seat, "hint", {})));
  const label = t("A hint", "Et hint");
  return (
    <>
      <Button look="quiet" icon={Lightbulb} label={label} onClick={ask} />
      {hint && (
        <Dialog title={label} onClose={() => setHint(null)}>
          <p class="figure">{adviceText(kit, hint.action)}</p>
          <p>{whyText(hint)}</p>
          {hint.action.type === "concede" ? (
            <Concede seat={seat} />
          ) : (
            <Button
              look="main"
              move="follow-hint"
              onClick={() => {
                setHint(null);
                void session.sender.play(seat, hint.action);
              }}
            >
              {t("Do that", "Gjør det")}
            </Button>
          )}
        </Dialog>
      )}
    </>
  );
}
