import { HandCoins } from "lucide-preact";
import { SeatPiece } from "../ui/Piece";
import { useKit } from "../words/kit";
import { t } from "../words/language";
import { MoveButton } from "./moves";
import { useSession } from "./session";

/** Always in the same place and always the same, so that it gives no hint (AR13). */
export function Claims() {
  const { view, seats } = useSession();
  const kit = useKit();
  if (!("strict_claims" in view.options && view.options.strict_claims) || !seats.length)
    return null;
  const isAlone = seats.length === 1;
  return (
    <section class={`claims row ${isAlone ? "alone" : ""}`} aria-label={t("Claims", "Innkreving")}>
      {!isAlone && <b>{t("Claim", "Krev inn")}</b>}
      {seats.map((seat) =>
        isAlone ? (
          <MoveButton key={seat} seat={seat} action={{ type: "claim" }} icon={HandCoins}>
            {t("Claim", "Krev inn")}
          </MoveButton>
        ) : (
          <MoveButton
            key={seat}
            seat={seat}
            action={{ type: "claim" }}
            label={t(`${kit.name(seat)} claims`, `${kit.name(seat)} krever inn`)}
          >
            <SeatPiece seat={seat} size={30} />
          </MoveButton>
        ),
      )}
    </section>
  );
}
