import { Scale } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { useSession } from "../table/session";
import { Button } from "../ui/Button";
import { useAnswer } from "../ui/hooks";
import { useKit } from "../words/kit";
import { t } from "../words/language";
import { errorText } from "../words/problems";
import { percent } from "./words";

interface Props {
  seat: number;
  offer: Schemas["JudgeTrade"]["offer"];
  sides: number[];
}

/** Once asked, the verdict follows the offer as it is changed. */
export function Fairness(props: Props) {
  const [isAsked, ask] = useState(false);
  if (!useSession().table.gives_help) return null;
  return isAsked ? (
    <Verdict {...props} />
  ) : (
    <Button look="quiet" icon={Scale} move="fair" onClick={() => ask(true)}>
      {t("Is this trade fair?", "Er byttet rettferdig?")}
    </Button>
  );
}

function Verdict({ seat, offer, sides }: Props) {
  const session = useSession();
  const kit = useKit();
  const key = JSON.stringify([offer, session.version]);
  const { value, error } = useAnswer(() => session.sender.ask(seat, "judge_trade", { offer }), key);
  const who = kit.name(value?.favours ?? null);
  return (
    <div class="plan" role="status" data-verdict>
      {error !== undefined && errorText(error)}
      {value && (
        <>
          <b>
            {value.favours === null
              ? t("It is about even.", "Det er omtrent jevnt.")
              : t(`It favours ${who}.`, `${who} kommer best ut av det.`)}
          </b>
          {sides.map((side) => {
            const [name, from, to] = [
              kit.name(side),
              percent(value.before[side] ?? 0),
              percent(value.after[side] ?? 0),
            ];
            return (
              <p key={side}>
                {t(
                  `${name}'s chance of winning goes from ${from} to ${to}.`,
                  `Vinnersjansen til ${name} går fra ${from} til ${to}.`,
                )}
              </p>
            );
          })}
        </>
      )}
    </div>
  );
}
