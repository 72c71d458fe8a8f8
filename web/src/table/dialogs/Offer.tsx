import { KeyRound } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Fairness } from "../../advice/Fairness";
import type { Goods } from "../../api/types";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useKit } from "../../words/kit";
import { t } from "../../words/language";
import { MoveButton } from "../moves";
import { useSession } from "../session";
import { close, open } from "../sheets";
import { Effects, Item, Lifts, Side } from "./tradeParts";

export function Offer({ id }: { id: number }) {
  const session = useSession();
  const kit = useKit();
  const offer = session.view.offers.find((one) => one.id === id);
  const [lift, setLift] = useState<number[]>([]);
  useEffect(() => {
    if (!offer) close();
  }, [offer]);
  if (!offer) return null;
  const isMine = session.seats.includes(offer.to);
  const accept = async () =>
    (await session.sender.playOrKeep(offer.to, [{ type: "accept_offer", offer: id, lift }])) &&
    close();
  const footer = (
    <>
      <Effects offer={offer} lift={lift} />
      <Fairness seat={isMine ? offer.to : offer.seat} offer={id} sides={[offer.seat, offer.to]} />
      {isMine ? (
        <div class="row even">
          <MoveButton seat={offer.to} action={{ type: "decline_offer", offer: id }}>
            {t("Decline", "Avslå")}
          </MoveButton>
          <Button
            move="counter"
            onClick={() => open({ name: "trade", seat: offer.to, counter: offer })}
          >
            {t("Counter", "Mottilbud")}
          </Button>
          <Button look="main" move="accept_offer" onClick={accept}>
            {t("Accept", "Godta")}
          </Button>
        </div>
      ) : (
        <MoveButton seat={offer.seat} action={{ type: "withdraw_offer", offer: id }}>
          {t("Withdraw the offer", "Trekk tilbudet")}
        </MoveButton>
      )}
    </>
  );
  const who = kit.name(offer.to);
  return (
    <Dialog
      title={
        isMine
          ? t(`${who}, do you accept?`, `${who}, godtar du dette?`)
          : t(`Waiting for ${who}`, `Venter på ${who}`)
      }
      onClose={close}
      footer={footer}
    >
      <div class="sides">
        <Given seat={offer.seat} goods={offer.give} />
        <Given seat={offer.to} goods={offer.get} />
      </div>
      {isMine && <Lifts squares={offer.give.squares} lift={lift} onChange={setLift} />}
    </Dialog>
  );
}

function Given({ seat, goods }: { seat: number; goods: Goods }) {
  const kit = useKit();
  const isNothing = !goods.cash && !goods.jail_cards && !goods.squares.length;
  return (
    <Side seat={seat}>
      {goods.squares.map((square, index) => (
        <p key={index} class="item row">
          <Item square={square} />
        </p>
      ))}
      {goods.jail_cards > 0 && (
        <p class="item row">
          <KeyRound size={18} aria-hidden="true" />
          {goods.jail_cards} × {t("Jail card", "Fengselskort")}
        </p>
      )}
      {goods.cash > 0 && <p class="item figure">{kit.money(goods.cash)}</p>}
      {isNothing && <p class="soft">{t("Nothing", "Ingenting")}</p>}
    </Side>
  );
}
