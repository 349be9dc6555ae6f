import { game, json } from "./http";
import type * as wire from "./types";

export const readGame = (id: string, body: wire.ReviewRequest, signal: AbortSignal) =>
  json<wire.Review>(game(id, "/review"), { body, signal });

export const vary = (id: string, body: wire.VariationRequest) => json<wire.Varied>(game(id, "/variation"), { body });
export const getNotes = (id: string) => json<wire.Notes>(game(id, "/notes"));

export const annotate = (id: string, body: wire.AnnotationRequest) =>
  json<wire.Annotated>(game(id, "/annotated"), { body });
