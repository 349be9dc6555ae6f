import { useState } from "preact/hooks";
import type { ValueProblem } from "../api/types";
import { readAmount, writeAmount } from "../game/exact";
import { Button } from "../ui/Button";
import { TextField } from "../ui/Field";
import { colorNames } from "../words/common";
import { trainerWords as words } from "../words/trainer";
import type { Answer } from "./marking";

interface Props {
  problem: ValueProblem;
  answer: (answer: Answer) => void;
}

function BidForm({ answer }: Pick<Props, "answer">) {
  const [typed, setTyped] = useState("");
  const [isFaulty, setFaulty] = useState(false);
  const submit = (event: Event) => {
    event.preventDefault();
    const amount = readAmount(typed);
    if (amount) answer({ bid: writeAmount(amount) });
    else setFaulty(true);
  };
  return (
    <form class="trainer-bid" onSubmit={submit}>
      <TextField
        label={words.bid}
        hint={words.bidHint}
        error={isFaulty ? words.notANumber : undefined}
        inputMode="decimal"
        data-takes-focus
        value={typed}
        onChange={(text) => {
          setTyped(text);
          setFaulty(false);
        }}
      />
      <Button kind="primary" type="submit">
        {words.check}
      </Button>
    </form>
  );
}

export function Question({ problem: { kind, to_play, regions }, answer }: Props) {
  return (
    <>
      <p>
        {kind === "bid" ? words.bidLead : words.playLead(colorNames[to_play])}{" "}
        <span class="muted">{words.setting(regions.length)}</span>
      </p>
      {kind === "bid" && <BidForm answer={answer} />}
      <div class="row">
        <Button icon="eye" onClick={() => answer({})}>
          {words.giveUp}
        </Button>
      </div>
    </>
  );
}
