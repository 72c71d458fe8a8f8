import type { ProblemCode, SocketMessage, Update } from "./types";

// The server sends something every five seconds, so a longer silence is a dead connection.
const SILENCE_MS = 12_000;
const LONGEST_WAIT_MS = 2000;
const FINAL: ProblemCode[] = ["wrong_token", "no_such_game", "damaged_game"];

interface Listener {
  hello(): { tokens: string[]; version: number | null };
  update(update: Update): void;
  connected(isConnected: boolean): void;
  refused(code: ProblemCode): void;
}

/** A table's socket, which mends itself until it is closed or refused for good. */
export class Live {
  private socket: WebSocket | null = null;
  private timer = 0;
  private failures = 0;
  private heardAt = 0;
  private readonly leaving = new AbortController();

  constructor(
    private readonly id: string,
    private readonly listener: Listener,
  ) {
    const { signal } = this.leaving;
    addEventListener("online", () => this.reconnect(), { signal });
    addEventListener("offline", () => this.lost(), { signal });
    document.addEventListener("visibilitychange", () => this.wake(), { signal });
    this.reconnect();
  }

  reconnect(): void {
    if (this.leaving.signal.aborted) return;
    this.drop();
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}/api/v1/games/${this.id}/live`);
    socket.onopen = () => socket.send(JSON.stringify(this.listener.hello()));
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.lost();
    this.socket = socket;
    this.timer = window.setTimeout(() => this.lost(), SILENCE_MS);
  }

  close(): void {
    this.leaving.abort();
    this.drop();
  }

  private wake(): void {
    if (!document.hidden && Date.now() - this.heardAt > SILENCE_MS / 2) this.reconnect();
  }

  private receive(message: SocketMessage): void {
    if (message.type === "problem") {
      if (FINAL.includes(message.problem.code)) {
        this.close();
        this.listener.refused(message.problem.code);
      }
      return;
    }
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.lost(), SILENCE_MS);
    this.failures = 0;
    this.heardAt = Date.now();
    this.listener.connected(true);
    if (message.type === "update") this.listener.update(message);
  }

  private lost(): void {
    this.drop();
    this.listener.connected(false);
    const wait = Math.min(LONGEST_WAIT_MS, 150 * 2 ** this.failures++);
    this.timer = window.setTimeout(() => this.reconnect(), wait * (0.75 + Math.random() / 2));
  }

  private drop(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }
}
