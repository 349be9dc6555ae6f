import { useMemo, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { Button } from "../ui/Button";
import { ColorChip } from "../ui/ColorChip";
import { Dialog } from "../ui/Dialog";
import { Choices, type Option } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { colorNames, common, errorInWords } from "../words/common";
import { boardWords as words } from "../words/create";
import { boardOf, colorsOf, type DraftProps, edited, type Tool } from "./draft";
import { usePreview } from "./usePreview";

interface Props extends DraftProps {
  refusal: string | undefined;
  onClose: () => void;
}

/** Punches holes and sets up stones. Its board is the whole one, so that a hole can be filled again. */
export function Editor({ draft, resolved, refusal, onChange, onClose }: Props) {
  const [tool, setTool] = useState<Tool>("hole");
  const whole = usePreview({ board: boardOf({ ...draft, holes: [] }) });
  // A rule set's own stones, as in Tibetan Go, are where the editing starts.
  const [given] = useState(resolved?.setup ?? {});
  const { holes, colors, setup = given } = draft;
  const scene = useMemo(() => {
    const stones = Object.fromEntries(colorsOf(draft).map((color) => [color, setup[color]]));
    return { stones, colors, marks: { hole: holes }, toPlay: tool === "hole" ? null : tool };
  }, [setup, colors, holes, tool]);
  const tools: Option<Tool>[] = [
    { value: "hole", label: words.hole, picture: <Icon name="close" /> },
    ...colorsOf(draft).map((color) => ({
      value: color,
      label: colorNames[color],
      picture: <ColorChip color={color} />,
    })),
  ];
  const fault = whole.error ? errorInWords(whole.error) : refusal;
  return (
    <Dialog title={words.edit} wide onClose={onClose}>
      <Choices label={words.tool} hideLabel options={tools} value={tool} onChange={setTool} />
      <div class="create-editor">
        {whole.setup && (
          <Board
            geometry={whole.setup.geometry}
            scene={scene}
            label={words.editorBoard}
            confirmTouch={false}
            onPoint={(point) => onChange(edited(holes, setup, tool, point))}
          />
        )}
      </div>
      <div class="row create-editor-foot">
        <p class={fault ? "field-error" : "field-hint"} aria-live="polite">
          {fault ?? words.editorHint}
        </p>
        <Button onClick={() => onChange({ holes: [], setup: {} })}>{words.clear}</Button>
        <Button kind="primary" onClick={onClose}>
          {common.done}
        </Button>
      </div>
    </Dialog>
  );
}
