import type { ComponentChildren } from "preact";
import { Board } from "../board/Board";
import { holdingsOf } from "../board/holdings";
import { useKit } from "../words/kit";
import { Bubble } from "./Chat";
import { FlyingMoney } from "./FlyingMoney";
import { useSession } from "./session";

/** The board of a game in play, with its tokens where the stage has them. */
export function GameBoard({
  onOpen,
  children,
}: {
  onOpen?: (square: number) => void;
  children: ComponentChildren;
}) {
  const { view, stage } = useSession();
  stage.boardSize = useKit().edition.squares.length;
  const tokens = view.players.flatMap((player, seat) => {
    const square = stage.squares.value[seat] ?? player.square;
    const inJail = "jail" in view && !!view.jail[seat]?.in_jail && square === player.square;
    return player.bankrupt ? [] : [{ seat, square, inJail, onTurn: seat === view.turn }];
  });
  const { question } = view;
  const marked =
    question && "square" in question && !stage.isActing.value ? question.square : undefined;
  return (
    <Board holdings={holdingsOf(view)} tokens={tokens} marked={marked} {...(onOpen && { onOpen })}>
      {children}
      <Bubble />
      <FlyingMoney />
    </Board>
  );
}
