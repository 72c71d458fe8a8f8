import { ApiError, errorOf, isCode } from "./errors";
import { mayClear, requestId, sleep } from "./retries";
import type { Problem } from "./types";

const PATIENCE_MS = 8000;
const RETRIES = 6;

interface Call {
  token?: string | undefined;
  body?: unknown;
  givesFile?: boolean;
}

export async function call<T>(
  method: string,
  path: string,
  { token, body, givesFile }: Call = {},
): Promise<T> {
  const isFile = body instanceof Blob;
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(path, {
      method,
      headers: {
        "Content-Type": "application/json",
        ...(token ? { Authorization: `Bearer ${token}` } : {}),
      },
      body: isFile ? body : body === undefined ? null : JSON.stringify(body),
      signal: AbortSignal.timeout(isFile ? 10 * PATIENCE_MS : PATIENCE_MS),
    });
    answer = await (givesFile && response.ok ? response.blob() : response.json());
  } catch {
    throw new ApiError("offline");
  }
  if (response.ok) return answer as T;
  throw errorOf(answer as Problem);
}

/** Tries until it is answered, and takes effect once. */
export async function postOnce<T>(path: string, fields: object): Promise<T> {
  const body = { ...fields, request_id: requestId() };
  const askedAt = Date.now();
  for (let tries = 1; ; tries++) {
    try {
      return await call<T>("POST", path, { body });
    } catch (error) {
      if (!(mayClear(error, askedAt) || isCode(error, "offline")) || tries === RETRIES) throw error;
      await sleep(300 * tries);
    }
  }
}
