import { Button } from "../../ui/Button";
import { SeatPiece } from "../../ui/Piece";
import { useKit } from "../../words/kit";
import { useSession } from "../session";

interface Props {
  label: string;
  seats: number[];
  seat: number;
  onChange: (seat: number) => void;
}

/** Picks among the seats that are still playing. With one, there is nothing to show. */
export function SeatChoice({ label, seats, seat, onChange }: Props) {
  const { players } = useSession().view;
  const kit = useKit();
  const playing = seats.filter((one) => !players[one]?.bankrupt);
  if (playing.length < 2) return null;
  return (
    <fieldset class="field">
      <legend class="label">{label}</legend>
      <div class="row wrap">
        {playing.map((one) => (
          <Button key={one} pressed={one === seat} onClick={() => onChange(one)}>
            <SeatPiece seat={one} size={18} />
            {kit.shortName(one)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
