import { useRef } from "preact/hooks";
import type { Action, Schemas } from "../../api/types";
import { companyAt, deedAt } from "../../board/holdings";
import { Swatch } from "../../board/Patterns";
import { Button } from "../../ui/Button";
import { ConfirmButton } from "../../ui/Dialog";
import { type Kit, useKit } from "../../words/kit";
import { t } from "../../words/language";
import { withCause } from "../../words/payments";
import { legalOn, MoveButton } from "../moves";
import { useSession } from "../session";
import { open } from "../sheets";

export function Debt({ question }: { question: Schemas["DebtQuestion"] }) {
  const session = useSession();
  const kit = useKit();
  const { seat, plan, missing, means, owed } = question;
  const ways = useEverSeen(
    legalOn(session.stateOf(seat), "mortgage", "sell_building", "sell_share"),
  );
  const raises = ({ type, square }: (typeof ways)[number]) => {
    const deed = deedAt(session.view, square);
    return (
      (type === "mortgage" ? deed?.mortgage_value : deed?.refund) ??
      companyAt(session.view, square)?.bank_pays ??
      0
    );
  };
  return (
    <>
      <ul class="soft">
        {question.dues.map((due, index) => {
          const [sum, payee] = [kit.money(due.amount), kit.name(due.payee)];
          const text = t(`${sum} to ${payee}`, `${sum} til ${payee}`);
          return <li key={index}>{withCause(kit, text, due)}</li>;
        })}
      </ul>
      {missing > 0 && (
        <p class="figure loss">
          {t(`${kit.money(missing)} missing`, `Du mangler ${kit.money(missing)}`)}
        </p>
      )}
      {plan.length > 0 && (
        <div class="plan">
          <p class="label">{t("Suggested plan", "Forslag")}</p>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <ul class="short-list" tabIndex={0} aria-label={t("Suggested plan", "Forslag")}>
            {plan.map((step, index) => (
              <li key={index} class="row">
                <span class="grow">{stepText(kit, step.action)}</span>
                <b class="gain">+{kit.money(step.raises)}</b>
              </li>
            ))}
          </ul>
        </div>
      )}
      {plan.length > 0 && (
        <details class="fold">
          <summary>{t("Choose yourself", "Velg selv")}</summary>
          <div class="picks short-list">
            {ways.map((action) => (
              <MoveButton key={`${action.type}${action.square}`} seat={seat} action={action}>
                <Swatch set={kit.setAt(action.square)} />
                <span class="grow">{stepText(kit, action)}</span>
                <span class="gain">+{kit.figure(raises(action))}</span>
              </MoveButton>
            ))}
            <Button onClick={() => open({ name: "holdings", seat })}>
              {t("All holdings", "Alt du eier")}
            </Button>
          </div>
        </details>
      )}
      {means >= owed ? (
        <Button
          look="main"
          move="pay"
          onClick={() =>
            session.sender.play(seat, ...plan.map((step) => step.action), { type: "pay" })
          }
        >
          {plan.length
            ? t("Follow the plan and pay", "Følg forslaget og betal")
            : t(`Pay ${kit.money(owed)}`, `Betal ${kit.money(owed)}`)}
        </Button>
      ) : (
        <>
          <p>
            {t(
              `Even by selling and mortgaging everything you reach only ${kit.money(means)}. A trade that covers the rest can save you.`,
              `Selv om du selger og pantsetter alt, får du bare ${kit.money(means)}. Et bytte som dekker resten, kan redde deg.`,
            )}
          </p>
          <div class="row even">
            <Button onClick={() => open({ name: "trade", seat })}>
              {t("Seek a trade", "Prøv et bytte")}
            </Button>
            <Concede seat={seat} />
          </div>
        </>
      )}
    </>
  );
}

/** A way that is used up keeps its row, so that no other slides under the finger or the focus. */
function useEverSeen<T extends { type: string; square: number }>(ways: T[]): T[] {
  const seen = useRef(new Map<string, T>()).current;
  for (const way of ways) seen.set(`${way.type} ${way.square}`, way);
  return [...seen.values()];
}

export function Concede({ seat }: { seat: number }) {
  const { sender } = useSession();
  return (
    <ConfirmButton
      look="main"
      move="concede"
      name={t("Concede", "Slå deg konkurs")}
      warning={t("You go bankrupt and leave the game.", "Du går konkurs og er ute av spillet.")}
      onConfirm={() => sender.play(seat, { type: "concede" })}
    />
  );
}

export function stepText(kit: Kit, action: Action): string {
  const place = "square" in action ? kit.place(action.square) : "";
  if (action.type === "mortgage") return t(`Mortgage ${place}`, `Pantsett ${place}`);
  if (action.type === "sell_share")
    return t(`Sell a share in ${place}`, `Selg en aksje i ${place}`);
  if (action.type !== "sell_down")
    return t(`Sell a building on ${place}`, `Selg en bygning på ${place}`);
  const [set, houses] = [kit.setAt(action.square)?.name, action.houses.join(" + ")];
  return t(`${set}: sell down to ${houses} houses`, `${set}: selg ned til ${houses} hus`);
}

export function Mortgages({ question }: { question: Schemas["MortgagesQuestion"] }) {
  const { view } = useSession();
  const kit = useKit();
  const { seat } = question;
  const fees = kit.money(question.fees);
  return (
    <>
      <p class="soft">
        {t(
          "Lift any of them now, or keep them mortgaged for a fee.",
          "Hev pantet på noen av dem nå, eller behold pantet mot et gebyr.",
        )}
      </p>
      <div class="picks short-list">
        {question.squares.map((square) => {
          const deed = deedAt(view, square);
          return (
            <MoveButton key={square} seat={seat} action={{ type: "lift", square }}>
              <Swatch set={kit.setAt(square)} />
              <span class="grow">
                {t(
                  `Lift the mortgage on ${kit.place(square)}`,
                  `Hev pantet på ${kit.place(square)}`,
                )}
              </span>
              {deed && kit.figure(deed.mortgage_value + deed.mortgage_fee)}
            </MoveButton>
          );
        })}
      </div>
      <MoveButton seat={seat} action={{ type: "keep_mortgages" }} look="main">
        {t(`Keep them mortgaged for ${fees}`, `Behold pantene for ${fees}`)}
      </MoveButton>
    </>
  );
}
