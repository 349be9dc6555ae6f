import type { ComponentChildren } from "preact";
import { stepByKey } from "../replay/stepKeys";
import type { Course } from "../replay/useStepper";
import { graphWords as words } from "../words/review";
import { HEIGHT, type Scale } from "./plot";

interface Props {
  name: string;
  /** The value at the present move, in words. */
  told: string;
  /** The same for the eye, where that differs. */
  readout?: ComponentChildren;
  scale: Scale;
  /** What stands at the top of the scale, and at its foot. */
  ends: [ComponentChildren, ComponentChildren];
  course: Course;
  children: ComponentChildren;
}

/** A graph over the moves of a game, which is also a slider to go to one. */
export function Graph({ name, told, readout = told, scale, ends, course, children }: Props) {
  const { move, last, go } = course;
  const width = Math.max(last, 1);
  const follow = ({ clientX, currentTarget }: MouseEvent) => {
    const box = (currentTarget as HTMLElement).getBoundingClientRect();
    go(Math.round(((clientX - box.left) / box.width) * width));
  };
  return (
    <div class="review-graph">
      <p class="small" aria-hidden="true">
        <span class="muted">{name}</span> <strong class="numeric">{readout}</strong>
      </p>
      <div class="review-ends muted numeric" aria-hidden="true">
        <span>{ends[0]}</span> <span>{ends[1]}</span>
      </div>
      <div
        class="review-plot"
        role="slider"
        tabIndex={0}
        aria-label={words.byMove(name)}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={move}
        aria-valuetext={words.at(move, told)}
        onKeyDown={(event) => stepByKey(event, course)}
        onClick={follow}
        onPointerMove={(event) => {
          if (event.buttons === 1) follow(event);
        }}
      >
        <svg viewBox={`0 0 ${width} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
          <path class="review-zero" d={`M0 ${scale.y(0)}H${width}`} />
          {children}
          <path class="review-cursor" d={`M${move} 0V${HEIGHT}`} />
        </svg>
      </div>
    </div>
  );
}
