import type { View } from "../../api/types";
import { HOTEL, HOUSE } from "../../board/Buildings";
import { companyAt, deedAt, heldBy, holdingAt, holdingsOf } from "../../board/holdings";
import { Swatch } from "../../board/Patterns";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { type ColourSet, useKit } from "../../words/kit";
import { housesText, t } from "../../words/language";
import { errorText } from "../../words/problems";
import { whyNot } from "../moves";
import { useSession } from "../session";
import { close, open } from "../sheets";
import { BuildButtons } from "./BuildButtons";
import { type Planner, undoes, usePlan, type Wish, wishing } from "./plan";
import { workingItOut } from "./preview";
import { SeatChoice } from "./SeatChoice";

export function Holdings({ seat }: { seat: number }) {
  const session = useSession();
  const kit = useKit();
  const { view } = session;
  const isOwn = session.seats.includes(seat) && !view.result && !view.players[seat]?.bankrupt;
  const title = t(`${kit.name(seat)}'s holdings`, `Dette eier ${kit.name(seat)}`);
  if (isOwn) return <OwnHoldings seat={seat} title={title} />;
  return (
    <Dialog title={title} onClose={close}>
      <Sets seat={seat} view={view} />
    </Dialog>
  );
}

function OwnHoldings({ seat, title }: { seat: number; title: string }) {
  const session = useSession();
  const kit = useKit();
  const planner = usePlan(seat);
  const { plan, error, isSettled } = planner;
  const view = planner.state.view as View;
  const cash = view.players[seat]?.cash ?? 0;
  const total = cash - (session.view.players[seat]?.cash ?? 0);

  async function confirm(): Promise<void> {
    // The preview would otherwise lay the plan on top of what has already been done of it.
    planner.clear();
    if (await session.sender.playOrKeep(seat, plan)) close();
  }

  const nothingYet = !plan.length && t("Choose something first.", "Velg noe først.");
  const footer = (
    <>
      <p class="row" aria-live="polite" aria-busy={!isSettled}>
        <span class="grow">{t(`Cash: ${kit.money(cash)}`, `Kontanter: ${kit.money(cash)}`)}</span>
        {"houses_left" in view && !view.options.unlimited_buildings && (
          <span class="soft">
            {t(
              `Bank: ${view.houses_left} houses, ${view.hotels_left} hotels`,
              `I banken: ${view.houses_left} hus, ${view.hotels_left} hoteller`,
            )}
          </span>
        )}
      </p>
      {error !== undefined && <p class="loss">{errorText(error)}</p>}
      {view.question?.type === "last_building" && plan.length > 0 && (
        <p class="soft">
          {t(
            "That is the bank's last one, so others may ask for it too.",
            "Det er det siste i banken, så andre kan også be om det.",
          )}
        </p>
      )}
      <div class="row even">
        <Button off={nothingYet} onClick={planner.clear}>
          {t("Cancel", "Avbryt")}
        </Button>
        <Button
          look="main"
          move="confirm"
          off={isSettled ? nothingYet || (error !== undefined && errorText(error)) : workingItOut()}
          onClick={confirm}
        >
          {nothingYet
            ? t("Confirm", "Bekreft")
            : total < 0
              ? t(`Pay ${kit.money(-total)}`, `Betal ${kit.money(-total)}`)
              : t(`Get ${kit.money(total)}`, `Få ${kit.money(total)}`)}
        </Button>
      </div>
    </>
  );
  return (
    <Dialog tall title={title} onClose={close} footer={footer}>
      <SeatChoice
        label={t("Player", "Spiller")}
        seats={session.seats}
        seat={seat}
        onChange={(seat) => open({ name: "holdings", seat })}
      />
      <Sets seat={seat} view={view} planner={planner} />
    </Dialog>
  );
}

function Sets({ seat, view, planner }: { seat: number; view: View; planner?: Planner }) {
  const kit = useKit();
  const real = useSession().view;
  const held = heldBy(holdingsOf(real), seat);
  const sets = kit.sets().filter((set) => set.squares.some((square) => held.includes(square)));
  const isFull = (set: ColourSet) =>
    set.pattern !== null && set.squares.every((square) => deedAt(real, square)?.owner === seat);
  const cards = "jail" in view ? (view.jail[seat]?.cards.length ?? 0) : 0;
  return (
    <>
      {sets.length === 0 && <p class="soft">{t("Nothing yet.", "Ingenting ennå.")}</p>}
      {[...sets.filter(isFull), ...sets.filter((set) => !isFull(set))].map((set) => (
        <section key={set.id} class="set lines" data-set={set.id}>
          <header class="row">
            <Swatch set={set} />
            <h3 class="grow">
              {set.name}{" "}
              <span class="soft">
                {held.filter((square) => set.squares.includes(square)).length}/
                {set.squares.length * (set.pattern === null ? 1 : kit.rules.lotsOnASquare)}
              </span>
            </h3>
            {planner && isFull(set) && <BuildButtons set={set} planner={planner} />}
          </header>
          {set.squares
            .filter((square) => held.includes(square))
            .map((square) => (
              <HoldingRow key={square} seat={seat} square={square} view={view} planner={planner} />
            ))}
        </section>
      ))}
      {cards > 0 && <p>{t(`Jail cards: ${cards}`, `Fengselskort: ${cards}`)}</p>}
    </>
  );
}

function HoldingRow({
  seat,
  square,
  view,
  planner,
}: {
  seat: number;
  square: number;
  view: View;
  planner?: Planner | undefined;
}) {
  const kit = useKit();
  const [deed, company] = [deedAt(view, square), companyAt(view, square)];
  const holding = holdingAt(holdingsOf(view), square);
  const shares = company?.owners.filter((owner) => owner === seat).length;
  const [type, name] = !deed
    ? ([
        "sell_share",
        t(
          `Sell +${kit.figure(company?.bank_pays ?? 0)}`,
          `Selg +${kit.figure(company?.bank_pays ?? 0)}`,
        ),
      ] as const)
    : deed.mortgaged
      ? ([
          "lift",
          t(
            `Lift −${kit.figure(deed.mortgage_value + deed.mortgage_fee)}`,
            `Hev pant −${kit.figure(deed.mortgage_value + deed.mortgage_fee)}`,
          ),
        ] as const)
      : ([
          "mortgage",
          t(
            `Mortgage +${kit.figure(deed.mortgage_value)}`,
            `Pantsett +${kit.figure(deed.mortgage_value)}`,
          ),
        ] as const);
  const step = { type, square };
  const wish: Wish = (state, plan) => (undoes(plan, step) < 0 && whyNot(state, step)) || step;
  const isBuilt = holding?.hotel || !!holding?.houses;
  return (
    <div class="row holding">
      <p class="grow">
        {kit.place(square)}
        <small class="soft">
          {deed?.mortgaged && t("Mortgaged", "Pantsatt")}
          {!!deed?.rent &&
            kit.square(square).kind !== "utility" &&
            t(`Rent ${kit.money(deed.rent)}`, `Leie ${kit.money(deed.rent)}`)}
          {company && `${shares} × ${kit.money(company.price)}`}
        </small>
      </p>
      {isBuilt && (
        <svg
          width="84"
          height="22"
          viewBox="0 0 84 22"
          role="img"
          aria-label={holding.hotel ? t("Hotel", "Hotell") : housesText(holding.houses)}
        >
          {Array.from({ length: holding.houses || 1 }, (_, index) => (
            <g key={index} transform={`translate(${70 - index * 20} 11)`}>
              <path
                class={holding.hotel ? "building hotel" : "building"}
                d={holding.hotel ? HOTEL : HOUSE}
              />
            </g>
          ))}
        </svg>
      )}
      {planner && !isBuilt && (
        <Button {...wishing(planner, wish)} about={square}>
          {name}
        </Button>
      )}
    </div>
  );
}
