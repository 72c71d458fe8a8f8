import type { Edition } from "../api/types";

/** One version's files, by their paths from `base`. */
export interface Version {
  base: string;
  version: string;
  files: Record<string, { size: number; sha256: string }>;
}

export type EnginePart =
  | "loader.js"
  | "runtime.js"
  | "runtime.wasm"
  | "lock.json"
  | "python.zip"
  | "native.zip"
  | "kvartal.zip";

/** What `kvartal site` has written into the page. */
export interface Site extends Version {
  /** Each with the `file` that has all its pictures. */
  shelf: { id: string; edition: Edition; file: string }[];
  /** How many of the first were named to `kvartal site`, and which of those are not ours. */
  named: number;
  clubs: string[];
  sisters: string[];
  icon: string;
  bots: string[];
  bots_called: string[];
  engine: Record<EnginePart, string>;
}
