import { fetchJson, gamePath } from "./http";
import type { ProblemKind, RegionRequest, RegionValue, ValueProblem } from "./types";

export const valueRegion = (id: string, body: RegionRequest) =>
  fetchJson<RegionValue>(gamePath(id, "/region"), { body });

export const getProblem = (kind: ProblemKind, level: number, number: number) =>
  fetchJson<ValueProblem>(`/problem?kind=${kind}&level=${level}&number=${number}`);
