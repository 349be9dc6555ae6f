import type { Color } from "../api/types";
import { colorNames } from "./common";

export const unsureGroupWords = {
  title: "Groups in doubt",
  ask: (color: Color, stones: number, point: string) =>
    stones === 1
      ? `Is ${colorNames[color]}’s stone on ${point} alive or dead?`
      : `Are ${colorNames[color]}’s ${stones} stones at ${point} alive or dead?`,
  unsure: (isDead: boolean) => `The computer is not sure. This count says ${isDead ? "dead" : "alive"}.`,
  progress: (number: number, all: number) => `Question ${number} of ${all}.`,
  alive: "Alive",
  dead: "Dead",
};
