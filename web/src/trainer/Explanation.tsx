import type { ValueProblem } from "../api/types";
import { at } from "../board/lists";
import { asFraction } from "../game/exact";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Field";
import { Valuation } from "../values/Valuation";
import { trainerWords as words } from "../words/trainer";
import { letterOf } from "./marking";
import type { Focus } from "./Problem";

interface Props {
  problem: ValueProblem;
  focus: Focus;
  setFocus: (focus: Focus) => void;
  onNext: () => void;
}

export function Explanation({ problem: { regions }, focus: { region, place }, setFocus, onNext }: Props) {
  const options = regions.map(({ temperature }, value) => ({
    value,
    label: words.region(letterOf(value), asFraction(temperature)),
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
      <Valuation region={at(regions, region)} place={place} show={(next) => setFocus({ region, place: next })} />
    </>
  );
}
