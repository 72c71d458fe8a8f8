import { useState } from "preact/hooks";
import { ownName } from "../device/settings";
import { keepNames, usualNames, usualPiece } from "../device/usual";
import { useSession } from "../table/session";
import { Button } from "../ui/Button";
import { Field, submitting } from "../ui/fields";
import { PIECES, Piece, pieceName } from "../ui/Piece";
import { attempt } from "../ui/toast";
import { t } from "../words/language";
import { reasonText } from "../words/problems";

export function TakeSeat({ onSeated }: { onSeated: () => void }) {
  const session = useSession();
  const isFirst = session.seats.length === 0;
  const usual = [ownName.peek(), ...usualNames.peek()].find(
    (name) => name && session.table.seats.every((seat) => seat.name !== name),
  );
  const [name, setName] = useState(usual ?? "");
  const [wished, wish] = useState(isFirst ? usualPiece.peek() : null);
  const free = PIECES.filter((piece) => session.table.seats.every((seat) => seat.piece !== piece));
  const piece = free.find((one) => one === wished) ?? free[0];
  const sit = () =>
    attempt(async () => {
      const { token } = await session.sender.ask("anyone", "take_seat", {
        name,
        piece: piece ?? null,
      });
      if (isFirst) [ownName.value, usualPiece.value] = [name, piece ?? null];
      keepNames([name]);
      session.addToken(token);
      onSeated();
    });
  return (
    <form class="stack take-seat" onSubmit={submitting(sit)}>
      <Field label={t("Your name", "Navnet ditt")}>
        <input
          class="input"
          required
          maxLength={40}
          autocomplete="nickname"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </Field>
      <fieldset class="field">
        <legend class="label">{t("Your piece", "Brikken din")}</legend>
        <div class="pieces">
          {PIECES.map((one) => (
            <Button
              key={one}
              label={pieceName(one)}
              pressed={one === piece}
              off={!free.includes(one) && reasonText("piece_taken")}
              onClick={() => wish(one)}
            >
              <Piece piece={one} size={28} />
            </Button>
          ))}
        </div>
      </fieldset>
      <Button
        submits
        look={session.isHost ? undefined : "main"}
        move="sit"
        off={!name.trim() && t("Write your name first.", "Skriv navnet ditt først.")}
      >
        {t("Take a seat", "Sett deg ved bordet")}
      </Button>
    </form>
  );
}
