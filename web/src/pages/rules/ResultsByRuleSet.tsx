import { useId } from "preact/hooks";
import type { RuleSet, RuleSetCount } from "../../api/types";
import { ColorChip } from "../../widgets/ColorChip";
import { outcomeInWords, ruleSetNames } from "../../words/common";
import { comparisonWords as words } from "../../words/comparison";
import { inOrder } from "./ruleSets";

interface Props {
  counts: readonly RuleSetCount[];
  played: RuleSet;
  /** Whether `played` is only a guess. */
  isAssumed: boolean;
  chosen: RuleSet;
  onChoose: (rules: RuleSet) => void;
}

/** The rule sets, gathered by the result that they give. */
export function ResultsByRuleSet({ counts, played, isAssumed, chosen, onChoose }: Props) {
  const name = useId();
  const results = [...new Set(counts.map(({ sheet }) => outcomeInWords(sheet)))];
  const groups = results.map((result) => ({
    result,
    alike: counts.filter(({ sheet }) => outcomeInWords(sheet) === result),
  }));
  return (
    <fieldset class="comparison-results">
      <legend class="visually-hidden">{words.choose}</legend>
      {groups
        .toSorted((one, other) => other.alike.length - one.alike.length)
        .map(({ result, alike }) => (
          <div key={result} role="group" aria-label={result}>
            <h3>
              {alike[0]?.sheet.winners.map((color) => (
                <ColorChip key={color} color={color} />
              ))}
              {result}
            </h3>
            <div class="comparison-chips">
              {inOrder(alike).map(({ rules }) => (
                <label key={rules}>
                  <input type="radio" name={name} checked={rules === chosen} onChange={() => onChoose(rules)} />
                  {ruleSetNames[rules]}{" "}
                  {rules === played && <small>{isAssumed ? words.asAssumed : words.asPlayed}</small>}
                </label>
              ))}
            </div>
          </div>
        ))}
    </fieldset>
  );
}
