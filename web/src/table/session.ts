import { batch, computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { withChange } from "../api/changes";
import { transport } from "../api/chosenTransport";
import { type ApiError, isCode } from "../api/errors";
import { sleep } from "../api/retries";
import type { Connection, Update } from "../api/transport";
import type { Edition, Known, Message, Move, Schemas, State, TableView, View } from "../api/types";
import { keepTokens, noteGame, tokensOf } from "../device/games";
import { Kit } from "../words/kit";
import { Sender } from "./sender";
import { Stage } from "./stage";

const MOVES_KEPT = 600;
const MOST_TOKENS = 12;
const RETRY_MS = 2000;

/** Whose token a command is sent with. */
export type Who = number | "host" | "anyone";

/** This device's part in one game: its tokens, what it knows, and what it can do. */
export class Session {
  readonly edition = signal<Edition | null>(null);
  readonly known = signal<Known | null>(null);
  readonly moves = signal<Move[]>([]);
  readonly messages = signal<Message[]>([]);
  /** The messages of the last update that had any new ones. */
  readonly news = signal<Message[]>([]);
  /** The names of seats that have left this device, until it has been told. */
  readonly lostSeats = signal<string[]>([]);
  readonly isConnected = signal(true);
  readonly refusal = signal<ApiError | null>(null);
  readonly stage = new Stage();
  readonly sender = new Sender(this);
  connection: Connection;
  /** When the last update came, so that its countdowns can run on. */
  updatedAt = 0;

  private readonly lineup = computed(() =>
    JSON.stringify(this.known.value?.table.seats.map(({ name, piece }) => ({ name, piece })) ?? []),
  );
  private readonly learned = computed(() =>
    JSON.stringify(this.known.value?.bank?.box.changes ?? {}),
  );
  /** At a bank, it has the box as the bank has learned it. */
  readonly kit = computed(() => {
    const [edition, learned] = [this.edition.value, JSON.parse(this.learned.value)];
    return edition && new Kit(withChange(edition, learned, "."), JSON.parse(this.lineup.value));
  });

  private readonly states = computed(() => statesOf(this.known.value as Known));
  private tokens: string[] = [];
  private noted = "";

  /** A shared screen presents no seat's token, so it is sent nothing private. */
  constructor(
    readonly id: string,
    private readonly guestToken?: string,
  ) {
    this.connection = this.open();
  }

  get table(): TableView {
    return (this.known.value as Known).table;
  }

  /** The seats that this device holds. */
  get seats(): number[] {
    return this.known.value?.own.flatMap(({ seat }) => seat ?? []) ?? [];
  }

  get isHost(): boolean {
    return this.tokenFor("host") !== undefined;
  }

  /** Who on this device runs the table: the host, or a player while the host is away. */
  get runner(): Who | null {
    return this.isHost ? "host" : this.table.host_is_away ? (this.seats[0] ?? null) : null;
  }

  /** Who on this device does what any player or the host may. */
  get speaker(): Who | null {
    return this.seats[0] ?? (this.isHost ? "host" : null);
  }

  /** The held seat that the game waits for, or else the first that is still playing. */
  get me(): number | null {
    const { seats, view } = this;
    const asked = seats.find((seat) => seat === view.question?.seat);
    return asked ?? seats.find((seat) => !view.players[seat]?.bankrupt) ?? seats[0] ?? null;
  }

  get view(): View {
    return this.stateOf(null).view as View;
  }

  get version(): number {
    return this.known.value?.version ?? -1;
  }

  stateOf(seat: number | null): State {
    const states = this.states.value;
    return states.find((state) => state.seat === seat) ?? (states[0] as State);
  }

  tokenFor(who: Who): string | undefined {
    const holders = this.known.value?.holders ?? [];
    const isTheirs = (holder: Known["holders"][number]) =>
      holder && (who === "anyone" || holder.seat === who || holder.role === who);
    return this.tokens[holders.findIndex(isTheirs)];
  }

  addToken(token: string | null): void {
    keepTokens(this.id, [token]);
    this.connection.reopen();
  }

  close(): void {
    this.sender.leave();
    this.connection.close();
    this.stage.skip();
  }

  story(): Promise<Schemas["Story"]> {
    return transport.story(this.id, this.tokenFor("anyone") ?? "");
  }

  private open(): Connection {
    const { id, guestToken } = this;
    let presented: string[] = [];
    return transport.open(id, {
      tokens: () => {
        presented = guestToken ? [guestToken] : tokensOf(id).slice(-MOST_TOKENS);
        return presented;
      },
      update: (update) => this.receive(update),
      connected: (isConnected) => {
        this.isConnected.value = isConnected;
      },
      refused: (error) => {
        // A device that has lost its only seat can still watch, by the code that it has since kept.
        const code = this.known.peek()?.table.code;
        const canWatch = code && !guestToken && !presented.includes(code);
        if (isCode(error, "wrong_token") && canWatch && tokensOf(id).includes(code)) {
          this.connection.close();
          this.connection = this.open();
        } else this.refusal.value = error;
      },
    });
  }

  private receive({ known, tokens, moves, messages, isWhole }: Update): void {
    const followsOn = this.known.peek() !== null;
    this.updatedAt = performance.now();
    this.tokens = tokens;
    batch(() => {
      // A store restored from a backup may be behind what this page has seen.
      const kept = this.moves.peek().filter((move) => move.version <= known.version);
      this.known.value = known;
      if (moves.length) this.moves.value = [...kept, ...moves].slice(-MOVES_KEPT);
      const heard = this.messages.peek().at(-1)?.number ?? 0;
      const news = messages.filter(({ number = 0 }) => number > heard);
      if (followsOn && news.length) this.news.value = news;
      if (isWhole) this.messages.value = messages;
      else if (messages.length) this.messages.value = [...this.messages.peek(), ...messages];
      const events = moves.flatMap((move) => move.events);
      if (known.view) this.stage.show(known.view, events, followsOn);
    });
    if (this.edition.peek()) this.remember();
    else if (isWhole) void this.loadEdition();
  }

  private async loadEdition(): Promise<void> {
    try {
      this.edition.value = await transport.edition(this.id, this.tokenFor("anyone") ?? "");
      this.remember();
    } catch {
      await sleep(RETRY_MS);
      this.connection.reopen();
    }
  }

  /** Notes what the start screen shows about this game, and which seats and tokens still hold. */
  private remember(): void {
    const { name: title, rules, original } = this.edition.peek() as Edition;
    const { table, view, over, holders } = this.known.peek() as Known;
    const players = table.seats.flatMap((seat) => seat.name ?? []);
    const summary = {
      title,
      rules,
      original,
      players,
      round: view?.round ?? 0,
      over,
      isBank: table.is_bank,
    };
    const ended = this.tokens.filter((_, index) => !holders[index]);
    const held = this.seats.flatMap((seat) => table.seats[seat]?.name ?? []);
    const note = JSON.stringify([summary, ended, held]);
    if (this.guestToken || note === this.noted) return;
    this.noted = note;
    const lost = transport.games.peek()[this.id]?.held?.filter((name) => !held.includes(name));
    if (ended.length && lost?.length) this.lostSeats.value = lost;
    const tokens = tokensOf(this.id).filter((token) => !ended.includes(token));
    noteGame(this.id, { summary, held, tokens: [...new Set([table.code, ...tokens])] });
  }
}

/** What everyone knows, with each held seat's part laid over it. */
function statesOf({ version, view, waiting_for, over, own }: Known): State[] {
  return own.map(({ seat, legal, view: part }) => ({
    version,
    seat,
    view: view && { ...view, ...part },
    waiting_for,
    legal,
    over,
  }));
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  return useContext(SessionContext) as Session;
}
