import type { ComponentChildren } from "preact";
import { Board } from "../board/Board";
import { CloseUp } from "../board/CloseUp";
import { holdingsOf } from "../board/holdings";
import { useKit } from "../words/kit";
import { Bubble } from "./Chat";
import { FlyingMoney } from "./FlyingMoney";
import { useSession } from "./session";

interface Props {
  isCompact?: boolean;
  onOpen?: (square: number) => void;
  children: ComponentChildren;
}

/** The board of a game in play, with its tokens where the stage has them. */
export function GameBoard({ isCompact = false, onOpen, children }: Props) {
  const { view, stage } = useSession();
  stage.boardSize = useKit().edition.squares.length;
  const mover = stage.mover.value;
  const tokens = view.players.flatMap((player, seat) => {
    const square = stage.squares.value[seat] ?? player.square;
    const inJail = "jail" in view && !!view.jail[seat]?.in_jail && square === player.square;
    return player.bankrupt ? [] : [{ seat, square, inJail, onTurn: seat === mover }];
  });
  const { question } = view;
  const asked = question && "square" in question ? question.square : undefined;
  const inFocus = (stage.isActing.value ? undefined : asked) ?? stage.squares.value[mover] ?? 0;
  const shown = { holdings: holdingsOf(view), tokens, onOpen };
  return (
    <Board {...shown} marked={inFocus} isCompact={isCompact}>
      {isCompact && <CloseUp {...shown} square={inFocus} />}
      {children}
      <Bubble />
      <FlyingMoney />
    </Board>
  );
}
