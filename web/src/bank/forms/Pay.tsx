import { Delete } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { submitting } from "../../ui/fields";
import { tell } from "../../ui/toast";
import { readAmount } from "../../words/amounts";
import { useKit } from "../../words/kit";
import { t } from "../../words/language";
import type { FormProps } from "../desk";
import { type Account, type Business, useDesk } from "../desk";
import { accountName, amountFault, capital, shortfall } from "../words";

export function Pay({ seat, other, onClose }: FormProps & { other: Account | "everyone" }) {
  const desk = useDesk();
  const kit = useKit();
  const [typed, setTyped] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);
  const { style, symbol } = kit.edition.currency;
  const amount = readAmount(typed, symbol) || Number.NaN;
  const off = amountFault(kit, amount);
  const name = other === "everyone" ? t("everyone", "alle") : accountName(kit, other);
  const sum = off ? "" : kit.money(amount);

  async function enter(pays: boolean): Promise<void> {
    const others = other === "everyone" ? desk.playing.filter((one) => one !== seat) : [other];
    const flows = others.map((one) => ({
      payer: pays ? seat : one,
      payee: pays ? one : seat,
      amount,
    }));
    // A player who is only asked may raise the money first.
    const mayWait = !pays && !desk.isBanker && !desk.accounts.some((one) => one === other);
    const fault = off || (!mayWait && shortfall(kit, desk.view, flows));
    if (fault) {
      tell(fault);
      return;
    }
    const business: Business =
      other === "everyone"
        ? { kind: pays ? "pay_everyone" : "collect_from_everyone", seat, amount }
        : { kind: "pay", payer: pays ? seat : other, payee: pays ? other : seat, amount };
    if (await desk.enter(business)) onClose();
  }

  const [upper, lower, ...last] =
    style === "short" ? ["K", "M", t(".", ","), "0"] : ["00", "000", "0"];
  const key = (text: string) => (
    <Button key={text} repeats onClick={() => setTyped((before) => before + text)}>
      {text}
    </Button>
  );
  return (
    <Dialog title={`${kit.name(seat)} ${t("and", "og")} ${name}`} onClose={onClose}>
      <form class="stack" onSubmit={submitting(() => enter(true))}>
        <input
          ref={field}
          class="input keyed"
          inputMode="none"
          autocomplete="off"
          aria-label={t("Amount", "Beløp")}
          placeholder={style === "short" ? "250K" : kit.figure(2500)}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <div class="keypad">
          {["1", "2", "3"].map(key)}
          <Button
            icon={Delete}
            repeats
            label={t("Delete", "Slett")}
            onClick={() => setTyped((before) => before.slice(0, -1))}
          />
          {["4", "5", "6", upper ?? "", "7", "8", "9", lower ?? "", ...last].map(key)}
        </div>
        <div class="row even">
          <Button move="ask" off={off} onClick={() => enter(false)}>
            {typeof other === "number" && !desk.accounts.includes(other)
              ? t(`Ask ${name} to pay`, `Be ${name} betale`)
              : other === "everyone"
                ? t("Collect from each", "Krev inn fra alle")
                : t(`${capital(name)} pays`, `${capital(name)} betaler`)}
          </Button>
          <Button submits look="main" move="pay" off={off}>
            {other === "everyone"
              ? t(`Pay each ${sum}`, `Betal ${sum} til hver`)
              : t(`Pay ${sum}`, `Betal ${sum}`)}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
