import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { AmountInput, Field, submitting } from "../../ui/fields";
import { useAnswer } from "../../ui/hooks";
import { useKit } from "../../words/kit";
import { t } from "../../words/language";
import { errorText, reasonText } from "../../words/problems";
import { type Business, type Payment, useDesk } from "../desk";
import { amountFault, changeTexts, draftTexts, flowText, shortfall } from "../words";

export function Review({ business, onDone }: { business: Business; onDone: () => void }) {
  const desk = useDesk();
  const isReversal = business.kind === "reverse";
  const close = () => desk.review(null);
  return (
    <Dialog
      title={
        isReversal
          ? t("Reverse the entry?", "Vil du angre føringen?")
          : t("Is this right?", "Stemmer dette?")
      }
      onClose={close}
    >
      <Proposal
        business={business}
        move="enter"
        words={() => (isReversal ? t("Reverse it", "Angre føringen") : t("Enter it", "Bokfør"))}
        onDone={() => {
          close();
          onDone();
        }}
      />
    </Dialog>
  );
}

interface Props {
  business: Business;
  move: string;
  words: (sum: string) => string;
  onDone: () => void;
  /** What else can be done, beside the main button. */
  children?: ComponentChildren;
}

/** What the rules propose. A real box may differ, so each amount can be changed. */
export function Proposal({ business, move, words, onDone, children }: Props) {
  const desk = useDesk();
  const kit = useKit();
  const { value: draft, error } = useAnswer(() => desk.quote(business), `${desk.session.version}`);
  const [changed, setChanged] = useState<Record<number, number | null>>({});
  const [isAsking, setAsking] = useState(false);
  if (!draft || (!draft.payments.length && !draft.after && !draft.corrections)) {
    const why = draft ? reasonText("nothing_to_pay") : error !== undefined && errorText(error);
    return why ? (
      <>
        <p role="alert">{why}</p>
        {children}
      </>
    ) : null;
  }

  const { payments, sources } = draft;
  const typed = payments.map(({ amount }, place) => {
    if (place in changed) return changed[place] ?? null;
    if (sources[place]?.is_known !== false) return amount;
    // Two owners of one company are owed the same fee, which is typed once.
    return changed[sources.findIndex((one) => one?.figure === sources[place]?.figure)] ?? null;
  });
  const amounts = typed.map((amount) => amount ?? Number.NaN);
  const isReversal = business.kind === "reverse";
  const off = !isReversal && amounts.map((amount) => amountFault(kit, amount)).find(Boolean);
  const flows = payments.map((one, place) => ({ ...one, amount: amounts[place] || 0 }));
  const short = shortfall(kit, desk.view, flows);
  const differing = sources.flatMap((source, place) =>
    source?.is_known && amounts[place] && amounts[place] !== payments[place]?.amount
      ? [`${flowText(kit, payments[place] as Payment)}, ${kit.money(amounts[place])}`]
      : [],
  );

  async function enter(remember: boolean): Promise<void> {
    setAsking(false);
    if (await desk.enter(business, { amounts, remember })) onDone();
  }

  const submit = () => off || (differing.length ? setAsking(true) : enter(false));
  const sum = off ? "" : kit.money(amounts.reduce((all, amount) => all + amount, 0));
  const isSaid = business.kind === "buy";
  return (
    <>
      <form class="stack" onSubmit={submitting(submit)}>
        {(isReversal
          ? draftTexts(kit, draft, "reverse")
          : isSaid
            ? []
            : changeTexts(kit, draft)
        ).map((text, index) => (
          <b key={index}>{text}</b>
        ))}
        {!isReversal &&
          payments.map((payment, place) => (
            <Field key={place} label={flowText(kit, payment)}>
              <AmountInput
                label={flowText(kit, payment)}
                placeholder={t("What does your box say?", "Hva står det i esken?")}
                value={typed[place] ?? null}
                onChange={(amount) => setChanged({ ...changed, [place]: amount })}
              />
            </Field>
          ))}
        {!isReversal && amounts.length > 0 && (
          <p class={short ? "loss" : "soft"}>
            {short ||
              t(
                "If your box differs, change the amount.",
                "Står det noe annet i esken, så rett det.",
              )}
          </p>
        )}
        {isReversal && short && <b class="loss">{short}</b>}
        <div class="row even">
          {children}
          <Button submits look="main" move={move} off={off}>
            {words(sum)}
          </Button>
        </div>
      </form>
      {isAsking && (
        <Dialog
          title={t("Is that what your box says?", "Står det slik i esken?")}
          onClose={() => setAsking(false)}
        >
          {[...new Set(differing)].map((name) => (
            <b key={name}>{name}</b>
          ))}
          <p class="soft">
            {t(
              "Then the bank goes by it from now on, in the final count too.",
              "Da regner banken med det fra nå av, også i opptellingen.",
            )}
          </p>
          <div class="row even">
            <Button move="once" onClick={() => enter(false)}>
              {t("Just for now", "Bare denne gangen")}
            </Button>
            <Button look="main" move="remember" onClick={() => enter(true)}>
              {t("Yes, remember it", "Ja, husk det")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
