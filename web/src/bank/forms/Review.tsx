import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { AmountInput, Field, submitting } from "../../ui/fields";
import { useAnswer } from "../../ui/hooks";
import { useKit } from "../../words/kit";
import { t } from "../../words/language";
import { errorText, reasonText } from "../../words/problems";
import { type Business, useDesk } from "../desk";
import { amountFault, changeTexts, draftTexts, flowText, shortfall } from "../words";

/** What the rules propose. A real box may differ, so each amount can be changed. */
export function Review({ business }: { business: Business }) {
  const desk = useDesk();
  const kit = useKit();
  const { value: draft, error } = useAnswer(
    () => desk.session.sender.ask("anyone", "quote", { business }),
    "",
  );
  const [changed, setChanged] = useState<Record<number, number | null>>({});
  const amounts =
    draft?.payments.map(({ amount }, index) =>
      index in changed ? (changed[index] ?? 0) : amount,
    ) ?? [];
  const close = () => desk.review(null);
  const isReversal = business.kind === "reverse";
  const isEmpty = draft && !draft.payments.length && !draft.after;
  const flows = draft?.payments.map((one, index) => ({ ...one, amount: amounts[index] ?? 0 }));
  const short = shortfall(kit, desk.view, flows ?? []);
  const off = !isReversal && amounts.map((amount) => amountFault(kit, amount)).find(Boolean);

  async function enter(): Promise<void> {
    if (off || !(await desk.act({ type: "enter", business, amounts }))) return;
    close();
    // The new balance is at the top.
    scrollTo(0, 0);
    // After a fee there may be a share to buy, and building goes on house by house.
    const staysOpen =
      business.kind === "manage" || (business.kind === "land" && kit.rules.lotsOnASquare > 1);
    if (!staysOpen) desk.open(null);
  }

  return (
    <Dialog
      title={
        isReversal
          ? t("Reverse the entry?", "Vil du angre føringen?")
          : t("Is this right?", "Stemmer dette?")
      }
      onClose={close}
    >
      {error !== undefined && <p role="alert">{errorText(error)}</p>}
      {isEmpty && <p role="alert">{reasonText("nothing_to_pay")}</p>}
      {draft && !isEmpty && (
        <form class="stack" onSubmit={submitting(enter)}>
          {(isReversal ? draftTexts(kit, draft, "reverse") : changeTexts(kit, draft)).map(
            (text, index) => (
              <b key={index}>{text}</b>
            ),
          )}
          {!isReversal &&
            draft.payments.map((payment, index) => (
              <Field key={index} label={flowText(kit, payment)}>
                <AmountInput
                  label={flowText(kit, payment)}
                  placeholder="0"
                  value={index in changed ? (changed[index] ?? null) : payment.amount}
                  onChange={(amount) => setChanged({ ...changed, [index]: amount })}
                />
              </Field>
            ))}
          {!isReversal && amounts.length > 0 && (
            <p class="soft">
              {t(
                "If your box says otherwise, change the amount.",
                "Står det noe annet i esken deres, kan du endre beløpet.",
              )}
            </p>
          )}
          {short && <b class="loss">{short}</b>}
          <Button submits look="main" move="enter" off={off}>
            {isReversal ? t("Reverse it", "Angre føringen") : t("Enter it", "Bokfør")}
          </Button>
        </form>
      )}
    </Dialog>
  );
}
