// Regions as the server gives them, for the unit tests.

import type { Color, LocalPlay, RegionStart, RegionValue } from "../../../api/types";

export const play = (color: Color, point: string, ...captured: string[]): LocalPlay => ({ color, point, captured });

function start(line: LocalPlay[], mean_after: string, corners: Record<string, string>): RegionStart {
  const wall = Object.entries(corners).map(([temperature, score]) => ({ temperature, score }));
  return { line, mean_after, wall, best: line.slice(0, 1).map(({ point }) => point) };
}

/** A closed corridor of three points. */
export const CORRIDOR: RegionValue = {
  points: ["A1", "B1", "C1"],
  count: "territory",
  mean: "1.25",
  temperature: "0.75",
  initiative: "gote",
  first: {
    black: start([play("black", "C1")], "2", { "-1": "3", "0.75": "1.25" }),
    white: start([play("white", "C1")], "0.5", { "-1": "0", "0.5": "1", "0.75": "1.25" }),
  },
};

/** A ko for one stone, which White can take. */
export const KO: RegionValue = {
  points: ["A5", "B5"],
  count: "territory",
  mean: "-1/3",
  temperature: "1/3",
  initiative: "ko",
  first: {
    black: start([play("black", "A5")], "0", { "-1": "1", "1/3": "-1/3" }),
    white: start([play("white", "A5", "B5"), play("white", "B5")], "-1", { "-1": "-3", "1/3": "-1/3" }),
  },
};
