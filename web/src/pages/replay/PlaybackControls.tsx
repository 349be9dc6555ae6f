import type { MoveCursor, Stepper } from "../../features/study/timeline/useStepper";
import { Button } from "../../widgets/Button";
import type { IconName } from "../../widgets/Icon";
import { replayWords as words } from "../../words/replay";

/** It steps through the variation if there is one, and otherwise through the game. */
export function PlaybackControls({ stepper, variation }: { stepper: Stepper; variation: MoveCursor | undefined }) {
  const { isPlaying, togglePlaying } = stepper;
  const { move, last, go } = variation ?? stepper;
  const place = (variation ? words.placeInVariation : words.place)(move, last);
  // A button that is really disabled would lose the keyboard's focus at either end.
  const button = (icon: IconName, label: string, to: number) => (
    <Button
      kind="quiet"
      {...{ icon, label }}
      aria-disabled={to === move || to < 0 || to > last}
      onClick={() => go(to)}
    />
  );
  return (
    <div class="replay-controls" role="group" aria-label={words.controls}>
      <div class="replay-buttons">
        {button("first", words.first, 0)}
        {button("left", words.back, move - 1)}
        <Button
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? words.pause : words.play}
          disabled={last === 0 || variation !== undefined}
          onClick={togglePlaying}
        />
        {button("right", words.forward, move + 1)}
        {button("last", words.last, last)}
      </div>
      <input
        type="range"
        min={0}
        max={last}
        value={move}
        aria-label={words.slider}
        aria-valuetext={place}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
      <p class="small muted numeric">{place}</p>
    </div>
  );
}
