import { fetchJson, gamePath } from "./http";
import type { Comparison, ComparisonRequest, RuleBook } from "./types";

export const getRuleBook = () => fetchJson<RuleBook>("/rules");
export const compareGame = (id: string, body: ComparisonRequest) =>
  fetchJson<Comparison>(gamePath(id, "/comparison"), { body });
