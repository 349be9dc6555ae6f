import { Unreachable } from "../api/http";
import { asFraction } from "../game/exact";
import type { Study } from "../review/useStudy";
import { VariationCard } from "../review/VariationCard";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Field";
import { Notice } from "../ui/Notice";
import { common, errorInWords } from "../words/common";
import { regionWords as words } from "../words/values";
import { type Region, TAPS } from "./useRegion";
import { Valuation } from "./Valuation";

export function RegionPanel({ region, study }: { region: Region; study: Study }) {
  const { points, value, error, place, show } = region;
  const isWorking = points.length > 0 && !value && error === undefined;
  return (
    <div class="stack region-panel">
      <div class="small">
        <Choices
          label={words.tap}
          options={TAPS.map((value) => ({ value, label: words.taps[value] }))}
          value={region.tap}
          onChange={region.setTap}
        />
      </div>
      {(region.tap === "play" || study.variation.course) && <VariationCard study={study} />}
      {points.length === 0 && <h2>{words.title}</h2>}
      <div class="region-status">
        <p class="small muted" role="status">
          {points.length === 0 ? words.lead : words.marked(points.length)} {isWorking && words.working}
          {value && <span class="visually-hidden">{words.found(asFraction(value.temperature))}</span>}
        </p>
        {points.length > 0 && (
          <Button kind="quiet" icon="close" onClick={region.clear}>
            {words.clear}
          </Button>
        )}
      </div>
      {error !== undefined && <Notice kind="error">{errorInWords(error)}</Notice>}
      {error instanceof Unreachable && <Button onClick={region.retry}>{common.retry}</Button>}
      {value && <Valuation region={value} {...{ place, show }} />}
    </div>
  );
}
