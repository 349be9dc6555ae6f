import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { getProblem } from "../../api/values";
import { Button } from "../../widgets/Button";
import { Choices } from "../../widgets/Field";
import { Loading } from "../../widgets/Message";
import { address, navigate, useTitle } from "../../widgets/navigation";
import { Notice } from "../../widgets/Notice";
import { useFocusRestore } from "../../widgets/useFocusRestore";
import { useLoaded } from "../../widgets/useLoaded";
import { common } from "../../words/common";
import { errorInWords } from "../../words/refusals";
import { trainerWords as words } from "../../words/trainer";
import { Problem } from "./Problem";
import { addressOf, KINDS, LEVELS, type ProblemId, problemIdIn } from "./problemId";
import { useScore } from "./score";
import "./trainer.css";

/** A visit begins somewhere among so many problems, so that it does not repeat the last. */
const BEGINNINGS = 9000;

export default function TrainerPage() {
  useTitle(words.title);
  const root = useRef<HTMLDivElement>(null);
  useFocusRestore(root);
  const [spare] = useState(() => 1 + Math.floor(Math.random() * BEGINNINGS));
  const { pathname, search, searchParams } = address.value;
  const name = problemIdIn(searchParams, spare);
  const here = addressOf(name);
  useLayoutEffect(() => {
    if (pathname.startsWith("/trainer") && pathname + search !== here) navigate(here, { replace: true });
  }, [search]);
  const { value: problem, error, reload } = useLoaded(here, () => getProblem(name.kind, name.level, name.number));
  const tally = useScore();
  const open = (change: Partial<ProblemId>) => navigate(addressOf({ ...name, ...change }));
  const next = () => open({ number: name.number + 1 });

  return (
    <div ref={root} class="trainer">
      <header class="trainer-head">
        <h1 tabIndex={-1} data-holds-focus>
          {words.title}
        </h1>
        <p class="trainer-tally small muted numeric">
          {tally.asked > 0 && words.tally(tally.right, tally.asked)}
          {tally.streak > 1 && ` · ${words.streak(tally.streak)}`}
          {tally.asked > 0 && <Button kind="quiet" icon="repeat" label={words.resetTally} onClick={tally.reset} />}
        </p>
        <div class="trainer-choices small">
          <Choices
            label={words.kind}
            hideLabel
            options={KINDS.map((value) => ({ value, label: words.kinds[value] }))}
            value={name.kind}
            onChange={(kind) => open({ kind })}
          />
          <Choices
            label={words.level}
            hideLabel
            options={LEVELS.map((value) => ({ value, label: words.levels[value - 1] ?? "" }))}
            value={name.level}
            onChange={(level) => open({ level })}
          />
        </div>
      </header>
      {problem ? (
        <Problem key={here} problem={problem} onGraded={(isRight) => tally.add(here, isRight)} onNext={next} />
      ) : (
        <>
          <div class="trainer-board">{error === undefined && <Loading />}</div>
          {error !== undefined && (
            <div class="stack trainer-card">
              <Notice kind="error">{errorInWords(error)}</Notice>
              <div class="row">
                <Button onClick={reload}>{common.retry}</Button>
                <Button onClick={next}>{words.next}</Button>
              </div>
            </div>
          )}
        </>
      )}
    </div>
  );
}
