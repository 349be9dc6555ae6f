import { useMemo, useState } from "preact/hooks";
import type { ValueProblem } from "../api/types";
import { Board } from "../board/Board";
import { at } from "../board/lists";
import type { Scene } from "../board/model";
import { toast } from "../ui/toast";
import { type LinePlace, regionScene } from "../values/lines";
import { trainerWords as words } from "../words/trainer";
import { Explanation } from "./Explanation";
import { type Answer, letterOf, marked, type Marking } from "./marking";
import { Question } from "./Question";

interface Props {
  problem: ValueProblem;
  onMarked: (isRight: boolean) => void;
  onNext: () => void;
}

/** The region that is being explained, and the place in one of its lines. */
export interface Focus {
  region: number;
  place?: LinePlace | undefined;
}

const isEmpty = ({ stones }: ValueProblem, point: string) =>
  !Object.values(stones).some((points) => points.includes(point));

function questionScene({ kind, stones, regions, to_play }: ValueProblem): Scene {
  return { stones, region: regions.flatMap(({ points }) => points), toPlay: kind === "largest" ? to_play : null };
}

/** Each letter stands on the asked colour's best play in its region. */
function answerScene(problem: ValueProblem, { region, place }: Focus): Scene {
  const { stones, regions, to_play } = problem;
  const scene = regionScene(stones, at(regions, region), place);
  if (place) return scene;
  const letters = regions.map(({ first, points }, index): [string, string] => [
    first[to_play]?.best[0] ?? at(points, 0),
    letterOf(index),
  ]);
  return { stones, region: scene.region, labels: Object.fromEntries(letters) };
}

export function Problem({ problem, onMarked, onNext }: Props) {
  const [marking, setMarking] = useState<Marking>();
  const [focus, setFocus] = useState<Focus>({ region: 0 });
  const scene = useMemo(() => (marking ? answerScene(problem, focus) : questionScene(problem)), [marking, focus]);
  const answer = (given: Answer) => {
    const made = marked(problem, given);
    setMarking(made);
    onMarked(made.verdict === "right");
  };
  const choose = (point: string) => {
    const region = problem.regions.findIndex(({ points }) => points.includes(point));
    if (marking) setFocus({ region: region < 0 ? focus.region : region });
    else if (isEmpty(problem, point)) answer({ point });
    else toast(words.occupied(point));
  };
  return (
    <>
      <div class="trainer-board">
        <Board
          geometry={problem.geometry}
          scene={scene}
          label={words.board(problem.number)}
          controls={false}
          onPoint={choose}
          interactive={marking !== undefined || problem.kind === "largest"}
        />
      </div>
      <div class="stack trainer-card">
        <div class="stack trainer-say" role="status">
          <p class="small muted numeric">{words.problem(problem.number)}</p>
          <h2 class={marking?.verdict}>{marking ? words.verdicts[marking.verdict] : words.questions[problem.kind]}</h2>
          {marking && <p>{marking.sentences.join(" ")}</p>}
        </div>
        {marking ? <Explanation {...{ problem, focus, setFocus, onNext }} /> : <Question {...{ problem, answer }} />}
      </div>
    </>
  );
}
