import { requestId } from "./retries";
import type { Schemas } from "./types";

type Commands = Schemas["Commands"];

export type CommandName = keyof Commands;
export type Reply<Name extends CommandName> = Schemas["Replies"][Name];
export type Fields<Name extends CommandName> = Name extends "change_settings"
  ? { settings: Partial<Commands[Name]["settings"]> }
  : Omit<Commands[Name], "request_id"> & { request_id?: string };

type HasRequestId<Name> = Name extends CommandName
  ? string extends keyof Commands[Name]
    ? never
    : "request_id" extends keyof Commands[Name]
      ? Name
      : never
  : never;

/** The others come to the same however often they are sent. */
const HAS_REQUEST_ID: Record<HasRequestId<CommandName>, true> = {
  take_seat: true,
  remove_seat: true,
  order_seats: true,
  start_game: true,
  move: true,
  take_back: true,
  propose: true,
  vote: true,
  say: true,
  pause: true,
  stand_in: true,
  end_game: true,
  use_bank: true,
};

/** The fields as they are sent, each time that they are sent. */
export function withRequestId(name: CommandName, fields: object): object {
  return name in HAS_REQUEST_ID ? { request_id: requestId(), ...fields } : fields;
}
