import type * as wire from "./types";

/** The server has refused a request, which has changed nothing. */
export class Refused extends Error {
  constructor(
    readonly refusal: wire.Refusal,
    readonly status: number,
  ) {
    super(refusal.message);
  }

  get code(): wire.ErrorCode {
    return this.refusal.error;
  }
}

/** No answer came from the server. The request may or may not have taken effect. */
export class Unreachable extends Error {}

interface Sending {
  token?: string | undefined;
  /** JSON, or the bytes of a file. A request with a body is a POST. */
  body?: object;
  signal?: AbortSignal | undefined;
}

const PATIENCE_MS = 60_000;
const MAX_IDS = 200;

function isRefusal(answer: unknown): answer is wire.Refusal {
  return typeof answer === "object" && answer !== null && "error" in answer && "message" in answer;
}

export async function send<T>(path: string, { token, body, signal }: Sending, read: (answer: Response) => Promise<T>) {
  const headers = new Headers(token === undefined ? {} : { Authorization: `Bearer ${token}` });
  const request: RequestInit = { headers, signal: signal ?? AbortSignal.timeout(PATIENCE_MS) };
  if (body !== undefined) {
    const isFile = body instanceof Blob;
    headers.set("Content-Type", isFile ? "application/octet-stream" : "application/json");
    request.method = "POST";
    request.body = isFile ? body : JSON.stringify(body);
  }
  let answer: Response;
  let refusal: unknown;
  try {
    answer = await fetch(`/api${path}`, request);
    if (answer.ok) return await read(answer);
    refusal = await answer.json();
  } catch (cause) {
    throw new Unreachable(path, { cause });
  }
  // Anything else is a proxy speaking for a server that is down.
  throw isRefusal(refusal) ? new Refused(refusal, answer.status) : new Unreachable(path);
}

export const json = <T>(path: string, sending: Sending = {}) =>
  send(path, sending, (answer) => answer.json() as Promise<T>);
export const game = (id: string, rest = "") => `/games/${encodeURIComponent(id)}${rest}`;

export const createGame = (body: wire.NewGame) => json<wire.Created>("/games", { body });
export const getOpenGames = async () => (await json<wire.GameList>("/games")).games;
export const getState = (id: string, token?: string) => json<wire.State>(game(id), { token });
export const getSetup = (id: string) => json<wire.Setup>(game(id, "/setup"));
export const getHistory = (id: string, token?: string) => json<wire.Update>(game(id, "/history"), { token });
export const getAdvice = (id: string, token: string) => json<wire.Advice>(game(id, "/advice"), { token });
export const getSgf = (id: string, token?: string) => send(game(id, "/sgf"), { token }, (answer) => answer.blob());
export const getServerInfo = () => json<wire.ServerInfo>("/server");
export const uploadRecord = (file: Blob) => json<wire.StoredRecord>("/records", { body: file });
export const claimSeat = (id: string, body: wire.Claim) => json<wire.Claimed>(game(id, "/claims"), { body });
export const countGame = (id: string, body: wire.CountRequest) => json<wire.CountSheet>(game(id, "/count"), { body });

export const sendAction = (id: string, token: string, body: wire.ActionRequest, signal?: AbortSignal) =>
  json<wire.State>(game(id, "/actions"), { token, body, signal });

export const createInvitation = (id: string, token: string, body: wire.InvitationRequest = {}) =>
  json<wire.Invitation>(game(id, "/invitations"), { token, body });

export const getPreview = (body: wire.PreviewRequest, signal?: AbortSignal) =>
  json<wire.Preview>("/preview", { body, signal });

/** Those of the games that exist. */
export async function getSummaries(ids: readonly string[]): Promise<wire.Summary[]> {
  const games: wire.Summary[] = [];
  for (let from = 0; from < ids.length; from += MAX_IDS) {
    const some = ids.slice(from, from + MAX_IDS).map(encodeURIComponent);
    games.push(...(await json<wire.GameList>(`/games?ids=${some.join(",")}`)).games);
  }
  return games;
}
