import { Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { holdingAt } from "../../board/holdings";
import { Swatch } from "../../board/Patterns";
import { Button } from "../../ui/Button";
import { SeatPiece } from "../../ui/Piece";
import { useKit } from "../../words/kit";
import { t } from "../../words/language";
import { useDesk } from "../desk";
import { figuresOn, isListed, takesCompanies } from "../figures";
import { CopyShare } from "./CopyShare";

interface Props {
  onPick: (square: number) => void;
  /** It shows which have figures that are unknown, and a new company is not picked at once. */
  marksGaps?: boolean;
}

/** The deeds or shares by colour, and a way to add a company. */
export function Squares({ onPick, marksGaps }: Props) {
  const { holdings } = useDesk();
  const kit = useKit();
  const squares = kit.sets().flatMap((set) => set.squares.filter((one) => isListed(kit, one)));
  const hasGap = (square: number) => !figuresOn(kit, square).every((one) => kit.knows(one));
  return (
    <>
      <NewCompany onAdded={marksGaps ? undefined : onPick} />
      <div class="squares">
        {squares.map((square) => (
          <Button key={square} onClick={() => onPick(square)}>
            <Swatch set={kit.setAt(square)} class="item-band" />
            <span class="grow">{kit.place(square)}</span>
            {marksGaps
              ? hasGap(square) && <span class="badge">?</span>
              : [...new Set(holdingAt(holdings, square)?.owners)].map((owner) => (
                  <SeatPiece key={owner} seat={owner} size={16} />
                ))}
          </Button>
        ))}
      </div>
    </>
  );
}

export function NewCompany({ onAdded }: { onAdded?: ((square: number) => void) | undefined }) {
  const [isOpen, setOpen] = useState(false);
  if (!takesCompanies(useKit())) return null;
  const done = (square: number) => {
    setOpen(false);
    onAdded?.(square);
  };
  return (
    <>
      <Button icon={Plus} move="new-company" onClick={() => setOpen(true)}>
        {t("A company that is not listed", "En bedrift som ikke står her")}
      </Button>
      {isOpen && <CopyShare onDone={done} onClose={() => setOpen(false)} />}
    </>
  );
}
