import { RefusedError, UnreachableError } from "../api/http";
import { common } from "./common";

/** A failed request as a sentence. */
export function errorInWords(error: unknown): string {
  if (error instanceof UnreachableError) return common.unreachable;
  if (!(error instanceof RefusedError)) return common.unexpected;
  // The referee says what would be repeated, which does not tell a newcomer the rule's name.
  const message = error.code === "ko" ? `the ko rule forbids that: ${error.message}` : error.message;
  const sentence = message.charAt(0).toUpperCase() + message.slice(1);
  return /[.?!]$/.test(sentence) ? sentence : `${sentence}.`;
}
