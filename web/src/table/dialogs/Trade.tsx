import { KeyRound } from "lucide-preact";
import { useState } from "preact/hooks";
import { Fairness } from "../../advice/Fairness";
import type { Goods, OfferView, Schemas } from "../../api/types";
import { heldBy, holdingsOf } from "../../board/holdings";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { AmountInput, amountHint } from "../../ui/fields";
import { useKit } from "../../words/kit";
import { t } from "../../words/language";
import { errorText } from "../../words/problems";
import { useSession } from "../session";
import { close, open } from "../sheets";
import { usePreview, workingItOut } from "./preview";
import { SeatChoice } from "./SeatChoice";
import { Effects, Item, Lifts, Side } from "./tradeParts";

const NOTHING: Goods = { cash: 0, squares: [], jail_cards: 0 };

export function Trade({ seat, counter }: { seat: number; counter?: OfferView | undefined }) {
  const session = useSession();
  const kit = useKit();
  const { view } = session;
  const others = view.players.flatMap((player, other) =>
    other === seat || player.bankrupt ? [] : [other],
  );
  const [to, setTo] = useState(counter?.seat ?? others[0] ?? seat);
  const [give, setGive] = useState(counter?.get ?? NOTHING);
  const [get, setGet] = useState(counter?.give ?? NOTHING);
  const [lifts, setLifts] = useState<number[]>([]);
  const lift = lifts.filter((square) => get.squares.includes(square));
  const isReadable = !Number.isNaN(give.cash + get.cash);
  const action: Schemas["OfferAction"] = { type: "offer", to, give, get, lift };
  const isEmpty = give.squares.length + get.squares.length + give.jail_cards + get.jail_cards === 0;
  const preview = usePreview(seat, isReadable && !isEmpty ? [action] : []);
  const draft = isEmpty
    ? undefined
    : preview.value?.view?.offers.find((offer) => offer.seat === seat && offer.to === to);
  const problem = isEmpty
    ? t("Pick something to give or get.", "Velg noe å gi eller få.")
    : !isReadable
      ? amountHint()
      : preview.error !== undefined && errorText(preview.error);

  async function propose(): Promise<void> {
    if (!(await session.sender.playOrKeep(seat, [action]))) return;
    // On a shared device, the other player answers on the spot.
    const made = session.view.offers.find((offer) => offer.seat === seat && offer.to === to);
    if (made && session.seats.includes(to)) open({ name: "offer", id: made.id });
    else close();
  }

  const footer = (
    <>
      <div aria-live="polite">
        {problem ? <p class="soft">{problem}</p> : draft && <Effects offer={draft} />}
        {!problem && draft && <Fairness seat={seat} offer={action} sides={[seat, to]} />}
      </div>
      <Button
        look="main"
        move="offer"
        off={problem || (!preview.isFresh && workingItOut())}
        onClick={propose}
      >
        {t(`Offer this to ${kit.shortName(to)}`, `Send tilbudet til ${kit.shortName(to)}`)}
      </Button>
    </>
  );
  return (
    <Dialog
      wide
      tall
      title={counter ? t("Counter-offer", "Mottilbud") : t("Trade", "Byttehandel")}
      onClose={close}
      footer={footer}
    >
      <div class="row wrap">
        {!counter && (
          <SeatChoice
            label={t("From", "Fra")}
            seats={session.seats}
            seat={seat}
            onChange={(seat) => open({ name: "trade", seat })}
          />
        )}
        <SeatChoice
          label={t("With", "Med")}
          seats={others}
          seat={to}
          onChange={(other) => {
            setTo(other);
            setGet(NOTHING);
          }}
        />
      </div>
      <div class="sides">
        <Picker seat={seat} goods={give} onChange={setGive} />
        <Picker key={to} seat={to} goods={get} onChange={setGet} />
      </div>
      <Lifts squares={get.squares} lift={lift} onChange={setLifts} />
    </Dialog>
  );
}

function Picker({
  seat,
  goods,
  onChange,
}: {
  seat: number;
  goods: Goods;
  onChange: (goods: Goods) => void;
}) {
  const { view } = useSession();
  const kit = useKit();
  const held = heldBy(holdingsOf(view), seat);
  const squares = kit
    .sets()
    .flatMap((set) => held.filter((square) => set.squares.includes(square)));
  const cards = "jail" in view ? (view.jail[seat]?.cards ?? []) : [];
  const cash = kit.money(view.players[seat]?.cash ?? 0);
  return (
    <Side seat={seat}>
      <div>
        <p class="soft">{t(`Has ${cash}`, `Har ${cash}`)}</p>
        <AmountInput
          label={t(`Cash from ${kit.name(seat)}`, `Kontanter fra ${kit.name(seat)}`)}
          placeholder={t("Add cash", "Legg til penger")}
          value={goods.cash === 0 ? null : goods.cash}
          onChange={(cash) => onChange({ ...goods, cash: cash ?? 0 })}
        />
      </div>
      {squares.map((square, index) => {
        const copy = index - squares.indexOf(square);
        const isIn = goods.squares.filter((one) => one === square).length > copy;
        const at = goods.squares.indexOf(square);
        const toggled = isIn
          ? goods.squares.filter((_, place) => place !== at)
          : [...goods.squares, square];
        return (
          <Button
            key={index}
            pressed={isIn}
            onClick={() => onChange({ ...goods, squares: toggled })}
          >
            <Item square={square} />
          </Button>
        );
      })}
      {cards.map((_, index) => (
        <Button
          key={`card ${index}`}
          icon={KeyRound}
          pressed={goods.jail_cards > index}
          onClick={() =>
            onChange({
              ...goods,
              jail_cards: goods.jail_cards + (goods.jail_cards > index ? -1 : 1),
            })
          }
        >
          <span class="grow">{t("Jail card", "Fengselskort")}</span>
        </Button>
      ))}
    </Side>
  );
}
