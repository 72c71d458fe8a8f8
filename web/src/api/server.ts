import { stored } from "../device/stored";
import { call, postOnce } from "./http";
import { SocketConnection } from "./socket";
import type { Transport } from "./transport";

/** Tables on the server that sent the page. */
export const server: Transport = {
  games: stored("games", {}),
  noteGame(id, game) {
    this.games.value = { ...this.games.peek(), [id]: game };
  },
  async forgetGame(id) {
    const { [id]: _forgotten, ...rest } = this.games.peek();
    this.games.value = rest;
  },
  shelf: () => call("GET", "/app/shelf"),
  newGame: (request) => postOnce(request.box ? "/app/boxes/games" : "/api/v1/games", request),
  newBank: (request) => postOnce("/app/banks", request),
  importGame: (file) => call("POST", "/app/import", { body: file }),
  makeBox: (wish) => call("POST", "/app/boxes/make", { body: { wish } }),
  importBox: (file) =>
    call("POST", `/app/boxes/import?name=${encodeURIComponent(file.name)}`, { body: file }),
  exportBox: (box) => call("POST", "/app/boxes/export", { body: { box }, givesFile: true }),
  join: (code) => call("POST", "/api/v1/join", { body: { code } }),
  qrCode: (text) => call("POST", "/app/qr", { body: { text } }),
  open(id, listener) {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    return new SocketConnection(`${scheme}://${location.host}/app/games/${id}/line`, listener);
  },
  edition: (id, token) => call("GET", `/app/games/${id}/edition`, { token }),
  story: (id, token) => call("GET", `/app/games/${id}/story`, { token }),
  record: (id, token) => call("GET", `/app/games/${id}/record`, { token }),
  async exportGame(id, token) {
    const record = await call("GET", `/api/v1/games/${id}/record`, { token });
    return new Blob([JSON.stringify(record)], { type: "application/json" });
  },
};
