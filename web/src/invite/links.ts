import type { ServerInfo } from "../api/types";

const isLoopback = (host: string) => /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(host);

/** Codes go after the `#`, which browsers never send. */
export const joinPath = (id: string, codes: readonly string[] = []) =>
  codes.length > 0 ? `/join/${id}#${codes.join(",")}` : `/join/${id}`;

/** The codes of a link, less any punctuation that a chat program has taken for part of it. */
export const codesIn = (hash: string) => [...new Set(hash.replace(/%2c|%20/gi, ",").match(/[\w-]+/g) ?? [])];

/**
 * A link as others can open it today. The server may have been restarted with `--lan` since the link was made, or be
 * reached through a tunnel of which it knows nothing.
 */
export function shareable(link: string, server: ServerInfo | undefined, pageOrigin: string) {
  const { pathname, hash } = new URL(link, pageOrigin);
  const isPublic = server !== undefined && !server.local_only;
  return {
    url: (isPublic ? server.public_url : pageOrigin) + pathname + hash,
    isLocal: !isPublic && isLoopback(new URL(pageOrigin).hostname),
  };
}
