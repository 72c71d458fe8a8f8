import { Dices, Gavel, House, KeyRound } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { deedAt } from "../../board/holdings";
import { endsTurnItself } from "../../device/settings";
import { Button } from "../../ui/Button";
import { useKit } from "../../words/kit";
import { t } from "../../words/language";
import { reasonText } from "../../words/problems";
import { Countdown } from "../Countdown";
import { DeedCard } from "../DeedCard";
import { legalOn, MoveButton, whyNot } from "../moves";
import { useSession } from "../session";
import { open, sheet } from "../sheets";

const GLANCE_MS = 900;

export function Roll({ seat }: { seat: number }) {
  const { view, table } = useSession();
  const kit = useKit();
  const jail = "jail" in view ? view.jail[seat] : undefined;
  const fine = kit.money("jail_fine" in kit.edition.figures ? kit.edition.figures.jail_fine : 0);
  return (
    <>
      {jail?.in_jail && (
        <div class="row even">
          <MoveButton seat={seat} action={{ type: "pay_fine" }}>
            {t(`Pay ${fine}`, `Betal ${fine}`)}
          </MoveButton>
          <MoveButton seat={seat} action={{ type: "use_jail_card" }} icon={KeyRound}>
            {t("Use a jail card", "Bruk fengselskort")}
          </MoveButton>
        </div>
      )}
      <MoveButton seat={seat} action={{ type: "roll" }} look="main" icon={Dices}>
        {jail?.in_jail
          ? t(
              `Roll for a double (try ${jail.misses + 1})`,
              `Prøv å få to like (${jail.misses + 1}. forsøk)`,
            )
          : t("Roll the dice", "Kast terningene")}
        <Countdown seconds={table.seconds_left.throw} />
      </MoveButton>
    </>
  );
}

export function EndTurn({ seat }: { seat: number }) {
  const session = useSession();
  const state = session.stateOf(seat);
  const isOccupied =
    sheet.value !== null ||
    session.stage.isActing.value ||
    session.view.offers.length > 0 ||
    session.table.paused ||
    session.table.vote !== null;
  const endsItself = endsTurnItself.value && !isOccupied;
  useEffect(() => {
    if (!endsItself) return;
    const timer = setTimeout(() => session.sender.play(seat, { type: "end_turn" }), GLANCE_MS);
    return () => clearTimeout(timer);
  }, [endsItself, state.version]);
  const { view } = session;
  const deed = deedAt(view, view.players[seat]?.square ?? 0);
  const mayNotBuy = "in_first_lap" in view && view.in_first_lap.includes(seat);
  return (
    <>
      {mayNotBuy && deed?.owner === null && <p class="soft">{reasonText("first_lap")}</p>}
      <div class="row even">
        {legalOn(state, "build").length > 0 && (
          <Button icon={House} onClick={() => open({ name: "holdings", seat })}>
            {t("Build", "Bygg")}
          </Button>
        )}
        <MoveButton seat={seat} action={{ type: "end_turn" }} look="main">
          {t("End turn", "Avslutt turen")}
        </MoveButton>
      </div>
    </>
  );
}

export function Buy({ question }: { question: Schemas["BuyQuestion"] }) {
  const session = useSession();
  const kit = useKit();
  const { seat, square } = question;
  const state = session.stateOf(seat);
  const short = whyNot(state, { type: "buy" });
  const [price, cash] = [
    kit.money(question.price),
    kit.money(session.view.players[seat]?.cash ?? 0),
  ];
  return (
    <div class="with-deed">
      <DeedCard square={square} view={session.view} />
      <div class="stack">
        <p class="soft">
          {t(`You have ${cash}.`, `Du har ${cash}.`)} {short}
        </p>
        {short && legalOn(state, "mortgage", "sell_building", "sell_share").length > 0 && (
          <Button onClick={() => open({ name: "holdings", seat })}>
            {t("Raise cash", "Skaff penger")}
          </Button>
        )}
        <MoveButton
          seat={seat}
          action={{ type: "decline" }}
          look={short ? "main" : undefined}
          {...(question.auction_follows && { icon: Gavel })}
        >
          {question.auction_follows ? t("Auction it", "Til auksjon") : t("No, thanks", "Nei takk")}
        </MoveButton>
        <MoveButton seat={seat} action={{ type: "buy" }} look={short ? undefined : "main"}>
          {t(`Buy for ${price}`, `Kjøp for ${price}`)}
        </MoveButton>
      </div>
    </div>
  );
}

export function LastBuilding({ question }: { question: Schemas["BuildingQuestion"] }) {
  const session = useSession();
  const kit = useKit();
  const { seat, type } = question;
  if (type === "place_building") {
    return (
      <div class="row wrap">
        {legalOn(session.stateOf(seat), "build").map((action, index) => (
          <MoveButton
            key={action.square}
            seat={seat}
            action={action}
            look={index ? undefined : "main"}
          >
            {kit.place(action.square)}
          </MoveButton>
        ))}
      </div>
    );
  }
  const price = kit.money(deedAt(session.view, question.square)?.build_cost ?? 0);
  return (
    <>
      <p class="soft">
        {type === "buy_building"
          ? t(
              "Nobody bid, so you may have it at the deed's price.",
              "Ingen bød, så du kan få det til prisen på skjøtekortet.",
            )
          : t(
              "Another player has asked for it. If you want it too, it is auctioned, and costs at least the deed's price.",
              "En annen spiller har bedt om det. Vil du også ha det, blir det auksjon, og det koster minst prisen på skjøtekortet.",
            )}
      </p>
      <div class="row even">
        <MoveButton seat={seat} action={{ type: "decline" }}>
          {t("No, thanks", "Nei takk")}
        </MoveButton>
        <MoveButton
          seat={seat}
          action={{ type: type === "buy_building" ? "buy" : "want_building" }}
          look="main"
        >
          {type === "buy_building"
            ? t(`Buy for ${price}`, `Kjøp for ${price}`)
            : t("I want it", "Jeg vil ha det")}
        </MoveButton>
      </div>
    </>
  );
}
