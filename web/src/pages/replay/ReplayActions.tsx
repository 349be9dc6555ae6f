import { getSgf } from "../../api/http";
import { copyText } from "../../device/clipboard";
import { saveFile } from "../../device/download";
import { Button, ButtonLink } from "../../widgets/Button";
import { toast } from "../../widgets/toast";
import { errorInWords } from "../../words/refusals";
import { replayWords as words } from "../../words/replay";

interface Props {
  id: string;
  move: number;
  /** The steps to keep in a game that plays on from here. */
  steps: number;
  isOver: boolean;
  showsNumbers: boolean;
  showNumbers: (shows: boolean) => void;
}

export function ReplayActions({ id, move, steps, isOver, showsNumbers, showNumbers }: Props) {
  const copyLink = async () => {
    const isCopied = await copyText(`${location.origin}/game/${id}/${move}`);
    toast(isCopied ? words.copied(move) : words.notCopied);
  };
  const download = () =>
    void getSgf(id).then(
      (record) => saveFile(`anygo-${id}.sgf`, record),
      (error: unknown) => toast(errorInWords(error), "error"),
    );
  return (
    <div class="replay-actions">
      <ButtonLink href={isOver ? `/new?from=${id}&steps=${steps}` : `/game/${id}`}>
        {isOver ? words.playOn : words.toGame}
      </ButtonLink>
      <Button
        icon="numbers"
        label={words.numbers}
        aria-pressed={showsNumbers}
        onClick={() => showNumbers(!showsNumbers)}
      />
      <Button icon="link" label={words.copyLink} onClick={() => void copyLink()} />
      <Button icon="download" label={words.download} onClick={download} />
    </div>
  );
}
