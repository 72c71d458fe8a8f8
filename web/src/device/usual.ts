import type { Edition, Options } from "../api/types";
import { stored } from "./stored";

export interface SeatWish {
  name: string;
  bot: string | null;
}

export interface Choices {
  options: Options;
  help: boolean | null;
  move_seconds: number | null;
}

const MOST_NAMES = 8;

/** The seats of the last game that was started on this device. */
export const usualSeats = stored<SeatWish[] | null>("usualSeats", null);
export const bankNames = stored("bankNames", ["", "", ""]);
export const usualBox = stored("usualBox", "");
/** Those who have last sat at this device, the latest first. */
export const usualNames = stored<string[]>("usualNames", []);
export const usualPiece = stored<number | null>("usualPiece", null);
const choices = stored<Record<string, Choices>>("usualChoices", {});

const keyOf = ({ rules, name }: Edition, isBank: boolean) =>
  `${isBank ? "bank" : "game"}/${rules}/${name.en}`;

export function usualChoices(edition: Edition, isBank = false): Choices {
  return choices.peek()[keyOf(edition, isBank)] ?? { options: {}, help: null, move_seconds: null };
}

export function keepChoices(edition: Edition, chosen: Choices, isBank = false): void {
  choices.value = { ...choices.peek(), [keyOf(edition, isBank)]: chosen };
}

export function keepNames(names: string[]): void {
  const all = [...names, ...usualNames.peek()].map((name) => name.trim()).filter(Boolean);
  usualNames.value = [...new Set(all)].slice(0, MOST_NAMES);
}
