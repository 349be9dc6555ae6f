import { game, json } from "./http";
import type { ProblemKind, RegionRequest, RegionValue, ValueProblem } from "./types";

export const valueRegion = (id: string, body: RegionRequest) => json<RegionValue>(game(id, "/region"), { body });

export const getProblem = (kind: ProblemKind, level: number, number: number) =>
  json<ValueProblem>(`/problem?kind=${kind}&level=${level}&number=${number}`);
