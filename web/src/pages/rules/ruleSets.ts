import type { RuleSet } from "../../api/types";
import { ruleSetNames } from "../../words/common";

const ORDER = Object.keys(ruleSetNames);

/** In the order in which the client always lists rule sets. */
export const inOrder = <T extends { rules: RuleSet }>(rows: readonly T[]) =>
  rows.toSorted((one, other) => ORDER.indexOf(one.rules) - ORDER.indexOf(other.rules));

export const namesOf = (ruleSets: readonly RuleSet[]) =>
  inOrder(ruleSets.map((rules) => ({ rules })))
    .map(({ rules }) => ruleSetNames[rules].replaceAll(" ", "\u00a0"))
    .join("\u00a0· ");
