import type { Problem, ProblemCode, Text } from "./types";

/** What goes wrong on the device, or on the way from it. */
export const OWN_CODES = [
  "offline",
  "not_sent",
  "on_its_way",
  "still_busy",
  "left_too_soon",
  "prices_changed",
  "server_needed",
  "https_needed",
  "browser_too_old",
  "download_stopped",
  "download_refused",
  "download_damaged",
  "engine_stopped",
  "device_full",
  "device_refuses",
  "damaged_picture",
] as const;

export type Cause = Pick<Problem, "detail" | "messages" | "figures"> & { code: ApiError["code"] };

export class ApiError extends Error {
  constructor(
    readonly code: ProblemCode | (typeof OWN_CODES)[number],
    readonly detail = "",
    /** What is wrong with a file or a form, in both languages. */
    readonly messages: Text[] = [],
    readonly figures: Record<string, number | string> = {},
  ) {
    super(detail || code);
  }
}

export function errorOf({ code, detail, messages, figures }: Cause): ApiError {
  return new ApiError(code, detail, messages as Text[], figures);
}

export function isCode(error: unknown, ...codes: ApiError["code"][]): boolean {
  return error instanceof ApiError && codes.includes(error.code);
}
