import { type Both, t } from "../words/language";

const BOTS: Record<string, Both> = {
  random: ["Bot: random", "Bot: tilfeldig"],
  easy: ["Bot: easy", "Bot: lett"],
  normal: ["Bot: normal", "Bot: vanlig"],
  expert: ["Bot: expert", "Bot: ekspert"],
  reference: ["Bot: reference", "Bot: referanse"],
};

export function botName(bot: string): string {
  return t(...(BOTS[bot] ?? [bot, bot]));
}
