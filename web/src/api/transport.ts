import type { Signal } from "@preact/signals";
import type { CommandName, Fields, Reply } from "./commands";
import type { ApiError } from "./errors";
import type {
  BankRequest,
  BoxWish,
  Created,
  Edition,
  GameRequest,
  KeptBox,
  Known,
  Message,
  Move,
  Rules,
  Schemas,
  Shelf,
  TableRecord,
  Text,
} from "./types";

/** All that the screens ask of whatever runs the tables. A refusal is an `ApiError`. */
export interface Transport {
  /** The games that this device has tokens for. A server lists games to nobody. */
  readonly games: Signal<Record<string, KnownGame>>;
  noteGame(id: string, game: KnownGame): void;
  forgetGame(id: string): Promise<void>;
  shelf(): Promise<Shelf>;
  newGame(request: GameRequest): Promise<Created>;
  newBank(request: BankRequest): Promise<Created>;
  importGame(file: Blob): Promise<Created>;
  makeBox(wish: BoxWish): Promise<KeptBox>;
  importBox(file: File): Promise<KeptBox>;
  exportBox(box: Edition): Promise<Blob>;
  join(code: string): Promise<Schemas["Invitation"]>;
  /** Rows of 0 and 1. */
  qrCode(text: string): Promise<string[]>;
  open(id: string, listener: Listener): Connection;
  edition(id: string, token: string): Promise<Edition>;
  story(id: string, token: string): Promise<Schemas["Story"]>;
  record(id: string, token: string): Promise<TableRecord>;
  /** The record with its edition's pictures in it, so that it opens anywhere. */
  exportGame(id: string, token: string): Promise<Blob>;
}

export interface KnownGame {
  tokens: string[];
  playedAt: number;
  summary?: Summary | undefined;
  /** The names of the seats that it held when it last looked. */
  held?: string[];
  /** The number of the last message that it has shown in the chat. */
  chatRead?: number;
  /** The kept box that a bank was opened with. */
  box?: string;
}

interface Summary {
  title: Text;
  rules: Rules;
  original: boolean;
  players: string[];
  round: number;
  over: boolean;
  isBank: boolean;
}

/** One device's way to one table. It stays up until it is closed or refused for good. */
export interface Connection {
  /** Takes effect once. The listener has heard what it changed before the reply comes. */
  send<Name extends CommandName>(
    token: string,
    name: Name,
    fields: Fields<Name>,
  ): Promise<Reply<Name>>;
  /** Asks the listener for its tokens again, and tells it everything anew. */
  reopen(): void;
  close(): void;
}

export interface Listener {
  tokens(): string[];
  update(update: Update): void;
  connected(isConnected: boolean): void;
  refused(error: ApiError): void;
}

export interface Update {
  known: Known;
  /** The tokens that `known.holders` is about. */
  tokens: string[];
  /** Those since the last update. */
  moves: Move[];
  /** Those since the last update, or all the recent ones if `isWhole`. */
  messages: Message[];
  isWhole: boolean;
}
