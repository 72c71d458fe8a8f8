import { useEffect } from "preact/hooks";
import { animationPace } from "../device/settings";
import { useKit } from "../words/kit";
import { useSession } from "./session";

/** Sends each payment across the screen, from payer to payee. The bank is on the start square. */
export function FlyingMoney() {
  const kit = useKit();
  const payment = useSession().stage.payment.value;
  useEffect(() => {
    const [from, to] = [placeOf(payment?.payer), placeOf(payment?.payee)];
    if (!payment || !from || !to) return;
    const note = document.createElement("div");
    note.className = "flying";
    note.ariaHidden = "true";
    note.textContent = kit.money(payment.amount);
    document.body.append(note);
    const path = [
      { translate: from, scale: 0.5 },
      { translate: from, scale: 1.1, offset: 0.2, easing: "ease-in-out" },
      { translate: to, scale: 1.1, offset: 0.85 },
      { translate: to, scale: 0.4 },
    ];
    note.animate(path, 950 * animationPace()).onfinish = () => note.remove();
  }, [payment]);
  return null;
}

function placeOf(seat: number | null | undefined): string | undefined {
  const element = document.querySelector(
    seat === null ? '[data-square="0"]' : `[data-purse="${seat}"]`,
  );
  const box = element?.getBoundingClientRect();
  return box && `calc(${box.x + box.width / 2}px - 50%) calc(${box.y + box.height / 2}px - 50%)`;
}
