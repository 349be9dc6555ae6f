import { fetchJson, gamePath } from "./http";
import type * as wire from "./types";

export const reviewGame = (id: string, body: wire.ReviewRequest, signal: AbortSignal) =>
  fetchJson<wire.Review>(gamePath(id, "/review"), { body, signal });

export const rankMistakes = (id: string, body: wire.MistakesRequest, signal: AbortSignal) =>
  fetchJson<wire.Mistakes>(gamePath(id, "/mistakes"), { body, signal });

export const playVariation = (id: string, body: wire.VariationRequest) =>
  fetchJson<wire.Varied>(gamePath(id, "/variation"), { body });
export const getNotes = (id: string) => fetchJson<wire.Notes>(gamePath(id, "/notes"));

export const annotate = (id: string, body: wire.AnnotationRequest) =>
  fetchJson<wire.Annotated>(gamePath(id, "/annotated"), { body });
