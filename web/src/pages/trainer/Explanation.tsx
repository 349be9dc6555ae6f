import type { ValueProblem } from "../../api/types";
import { RegionValuation } from "../../features/study/regions/Valuation";
import { formatFraction } from "../../lib/amounts";
import { at } from "../../lib/lists";
import { Button } from "../../widgets/Button";
import { Choices } from "../../widgets/Field";
import { trainerWords as words } from "../../words/trainer";
import { letterOf } from "./grading";
import type { ExplainedRegion } from "./Problem";

interface Props {
  problem: ValueProblem;
  focus: ExplainedRegion;
  setFocus: (focus: ExplainedRegion) => void;
  onNext: () => void;
}

export function Explanation({ problem: { regions }, focus: { region, place }, setFocus, onNext }: Props) {
  const options = regions.map(({ temperature }, value) => ({
    value,
    label: words.region(letterOf(value), formatFraction(temperature)),
  }));
  return (
    <>
      <Button kind="primary" icon="arrow" data-takes-focus onClick={onNext}>
        {words.next}
      </Button>
      {regions.length > 1 && (
        <Choices
          label={words.regions(regions.length)}
          {...{ options }}
          value={region}
          onChange={(chosen) => setFocus({ region: chosen })}
        />
      )}
      <RegionValuation region={at(regions, region)} place={place} show={(next) => setFocus({ region, place: next })} />
    </>
  );
}
