import { useState } from "preact/hooks";
import { heldBy, holdingAt } from "../../board/holdings";
import { Swatch } from "../../board/Patterns";
import { Side } from "../../table/dialogs/tradeParts";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { AmountInput, amountHint, Check, Choices } from "../../ui/fields";
import { useKit } from "../../words/kit";
import { t } from "../../words/language";
import type { FormProps } from "../desk";
import { useDesk } from "../desk";

/** `picked` are places in the seat's list of holdings, since two shares have one square. */
interface Offered {
  picked: number[];
  cash: number | null;
}

const NOTHING: Offered = { picked: [], cash: null };

export function Trade({ seat, onClose }: FormProps) {
  const desk = useDesk();
  const kit = useKit();
  const { holdings } = desk;
  const others = desk.playing.filter((other) => other !== seat);
  const [to, setTo] = useState(others[0] ?? seat);
  const [mine, setMine] = useState(NOTHING);
  const [theirs, setTheirs] = useState(NOTHING);
  const [lifts, setLifts] = useState<number[]>([]);
  const goods = (owner: number, { picked, cash }: Offered) => ({
    cash: cash ?? 0,
    squares: heldBy(holdings, owner).filter((_, index) => picked.includes(index)),
  });
  const [give, get] = [goods(seat, mine), goods(to, theirs)];
  const mortgaged = [...give.squares, ...get.squares].filter(
    (square) => holdingAt(holdings, square)?.mortgaged,
  );
  const lift = lifts.filter((square) => mortgaged.includes(square));
  const footer = (
    <Button
      look="main"
      move="trade"
      off={Number.isNaN(give.cash + get.cash) && amountHint()}
      onClick={() => desk.review({ kind: "trade", seat, to, give, get, lift })}
    >
      {t("Look it over", "Se over byttet")}
    </Button>
  );
  const choosePartner = (other: number) => {
    setTo(other);
    setTheirs(NOTHING);
  };
  return (
    <Dialog wide title={t("Trade", "Bytt")} onClose={onClose} footer={footer}>
      <Choices
        label={t("With", "Med")}
        value={to}
        choices={others.map((other) => [
          other,
          <span key={other} class="cut">
            {kit.name(other)}
          </span>,
        ])}
        onChange={choosePartner}
      />
      <div class="sides">
        <Picker seat={seat} offered={mine} onChange={setMine} />
        <Picker key={to} seat={to} offered={theirs} onChange={setTheirs} />
      </div>
      {mortgaged.map((square) => (
        <Check
          key={square}
          label={t(
            `The new owner lifts ${kit.place(square)} at once`,
            `Ny eier hever pantet på ${kit.place(square)} straks`,
          )}
          checked={lift.includes(square)}
          onChange={(on) => setLifts(toggled(lift, square, on))}
        />
      ))}
    </Dialog>
  );
}

function toggled(list: number[], item: number, on: boolean): number[] {
  return on ? [...list, item] : list.filter((one) => one !== item);
}

function Picker({
  seat,
  offered,
  onChange,
}: {
  seat: number;
  offered: Offered;
  onChange: (offered: Offered) => void;
}) {
  const kit = useKit();
  const held = heldBy(useDesk().holdings, seat);
  return (
    <Side seat={seat}>
      {held.map((square, index) => {
        const isIn = offered.picked.includes(index);
        return (
          <Button
            key={index}
            pressed={isIn}
            onClick={() => onChange({ ...offered, picked: toggled(offered.picked, index, !isIn) })}
          >
            <Swatch set={kit.setAt(square)} class="item-band" />
            <span class="grow">{kit.place(square)}</span>
          </Button>
        );
      })}
      <div class="trade-cash">
        <AmountInput
          label={t(`Cash from ${kit.name(seat)}`, `Kontanter fra ${kit.name(seat)}`)}
          placeholder={t("Add cash", "Legg til penger")}
          value={offered.cash}
          onChange={(cash) => onChange({ ...offered, cash })}
        />
      </div>
    </Side>
  );
}
