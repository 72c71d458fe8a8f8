import type { Edition, Options } from "../api/types";
import { RULE_SETS } from "../rulesets/registry";
import type { PlayerDraft } from "../rulesets/ruleSet";
import { amountHint } from "../ui/fields";

/** `state` is the number of houses, or one of the other things that a deed can be. */
export interface HoldingDraft {
  owners?: (number | null)[];
  state?: number | "hotel" | "mortgaged";
}

export interface Draft {
  turn: number;
  players: PlayerDraft[];
  holdings: Record<number, HoldingDraft>;
  adjustment: string | null;
}

/** The draft in the server's `position` format. The server says what is wrong with it. */
export function positionOf(
  draft: Draft,
  edition: Edition,
  count: number,
  options: Options,
): Record<string, unknown> {
  const players = Array.from({ length: count }, (_, seat) => draft.players[seat] ?? {});
  const rules = RULE_SETS[edition.rules];
  const holdings = Object.entries(draft.holdings).flatMap(([square, { owners = [], state = 0 }]) =>
    owners
      .filter((owner) => owner !== null)
      .map((owner) => ({
        square: Number(square),
        owner,
        ...(rules.hasBuildings &&
          (typeof state === "number" ? { houses: state } : { [state]: true })),
      })),
  );
  return {
    turn: draft.turn,
    cash: players.map(({ cash }) => cash ?? startingCash(edition, options)),
    squares: players.map(({ square }) => square ?? 0),
    holdings,
    ...(draft.adjustment && { adjustment: draft.adjustment }),
    ...rules.position(players, options),
  };
}

export function startingCash(edition: Edition, options: Options): number {
  return Number(options.starting_cash) || edition.figures.starting_cash;
}

export function unreadableCash(draft: Draft | null, names: string[]): string | false {
  const name = names.find((_, seat) => Number.isNaN(draft?.players[seat]?.cash));
  return name !== undefined && `${name}: ${amountHint()}`;
}

/** The others keep what is theirs, and the bank gets the leaver's holdings. */
export function withoutSeat(draft: Draft, leaver: number): Draft {
  const renumbered = (seat: number | null) =>
    seat === null || seat === leaver ? null : seat - Number(seat > leaver);
  const holdings = Object.entries(draft.holdings).map(([square, holding]) => {
    const owners = holding.owners?.map(renumbered) ?? [];
    return [square, owners.some((owner) => owner !== null) ? { ...holding, owners } : {}];
  });
  return {
    ...draft,
    turn: renumbered(draft.turn) ?? 0,
    players: draft.players.toSpliced(leaver, 1),
    holdings: Object.fromEntries(holdings),
  };
}
