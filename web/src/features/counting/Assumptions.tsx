import type { Alternative, Assumption, RuleSet } from "../../api/types";
import { formatAmount } from "../../lib/amounts";
import { Notice } from "../../widgets/Notice";
import { ruleSetNames } from "../../words/common";
import { assumptionWords as words } from "../../words/replay";

/** What the record does not say, though the figures beside this depend on it. */
export function Assumed({ assumed }: { assumed: readonly Assumption[] }) {
  if (assumed.length === 0) return null;
  return <Notice>{assumed.map(({ message }) => message).join(" ")}</Notice>;
}

export const assumesRules = (assumed: readonly Assumption[]) => assumed.some(({ setting }) => setting === "rules");

/** A comma within a name would read as two names. */
const nameInList = (rules: RuleSet) => ruleSetNames[rules].replace(/, (.*)/, " ($1)");

function changeOf({ komi, compensation }: Alternative): string {
  if (komi !== undefined) return words.komi(formatAmount(komi));
  return compensation ? words.compensation[compensation] : "";
}

/** The other settings that give the recorded result. Rule sets that need the same further change share a clause. */
export function RecordedWith({ alternatives }: { alternatives: readonly Alternative[] }) {
  if (alternatives.length === 0) return null;
  const clauses = [...new Set(alternatives.map(changeOf))].map((change) => {
    const alike = alternatives.filter((one) => changeOf(one) === change);
    const names = alike.flatMap(({ rules }) => (rules ? [nameInList(rules)] : []));
    return [names.length > 0 && words.rules(names), change].filter(Boolean).join(" ");
  });
  return <Notice>{words.recordedWith(clauses)}</Notice>;
}
