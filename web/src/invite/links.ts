import type { ServerInfo } from "../api/types";

const isLoopback = (host: string) => /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(host);

/** What a link is for, if not a plain invitation. A code does not tell; this only chooses the words of its page. */
export type Purpose = "referee" | "move";

export function purposeOf({ searchParams }: URL): Purpose | undefined {
  const purpose = searchParams.get("for");
  return purpose === "referee" || purpose === "move" ? purpose : undefined;
}

/** Codes go after the `#`, which browsers never send. */
export const joinPath = (id: string, codes: readonly string[] = [], purpose?: Purpose) =>
  `/join/${id}${purpose ? `?for=${purpose}` : ""}${codes.length > 0 ? `#${codes.join(",")}` : ""}`;

/** The codes of a link, less any punctuation that a chat program has taken for part of it. */
export const codesIn = (hash: string) => [...new Set(hash.replace(/%2c|%20/gi, ",").match(/[\w-]+/g) ?? [])];

/**
 * A link as others can open it today. The server may have been restarted with `--lan` since the link was made, or be
 * reached through a tunnel of which it knows nothing.
 */
export function shareable(link: string, server: ServerInfo | undefined, pageOrigin: string) {
  const { pathname, search, hash } = new URL(link, pageOrigin);
  const isPublic = server !== undefined && !server.local_only;
  return {
    url: (isPublic ? server.public_url : pageOrigin) + pathname + search + hash,
    isLocal: !isPublic && isLoopback(new URL(pageOrigin).hostname),
  };
}
