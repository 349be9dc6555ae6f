import { game, json } from "./http";
import type { Comparison, ComparisonRequest, RuleBook } from "./types";

export const getRuleBook = () => json<RuleBook>("/rules");
export const compareGame = (id: string, body: ComparisonRequest) => json<Comparison>(game(id, "/comparison"), { body });
