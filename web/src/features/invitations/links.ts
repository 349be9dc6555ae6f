import { COLORS } from "../../api/colors";
import type { Role, ServerInfo } from "../../api/types";

const isLoopback = (host: string) => /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(host);

/** What a link is for, if not a plain invitation. A code does not tell; this only chooses the words of its page. */
export type LinkPurpose = "referee" | "move";

export function purposeOf({ searchParams }: URL): LinkPurpose | undefined {
  const purpose = searchParams.get("for");
  return purpose === "referee" || purpose === "move" ? purpose : undefined;
}

/** Codes go after the `#`, which browsers never send. */
export const joinPath = (id: string, codes: readonly string[] = [], purpose?: LinkPurpose) =>
  `/join/${id}${purpose ? `?for=${purpose}` : ""}${codes.length > 0 ? `#${codes.join(",")}` : ""}`;

/** The codes of a link, less any punctuation that a chat program has taken for part of it. */
export const codesIn = (hash: string) => [...new Set(hash.replace(/%2c|%20/gi, ",").match(/[\w-]+/g) ?? [])];

/** An invitation that goes along in a link without being claimed, when the creator moves to another device. */
export const carriedCode = (to: Role, code: string) =>
  `for-${to.role === "seat" ? `${to.color}-${to.player}` : to.role}-${code}`;

export function readCarried(carried: string): { to: Role; code: string } | undefined {
  const [, named, player, code] = /^for-(?:([a-z]+)-(\d+)|referee)-(.+)$/.exec(carried) ?? [];
  if (code === undefined) return undefined;
  const color = COLORS.find((color) => color === named);
  return { to: color ? { role: "seat", color, player: Number(player) } : { role: "referee" }, code };
}

/**
 * A link as others can open it today. The server may have been restarted with `--lan` since the link was made, or be
 * reached through a tunnel of which it knows nothing.
 */
export function shareableLink(link: string, server: ServerInfo | undefined, pageOrigin: string) {
  const { pathname, search, hash } = new URL(link, pageOrigin);
  const isPublic = server !== undefined && !server.local_only;
  return {
    url: (isPublic ? server.public_url : pageOrigin) + pathname + search + hash,
    isLocal: !isPublic && isLoopback(new URL(pageOrigin).hostname),
  };
}
