import { getSgf } from "../api/http";
import { Button, ButtonLink } from "../ui/Button";
import { errorInWords } from "../words/common";
import { resultWords as words } from "../words/game-prompts";
import { saveFile } from "./download";
import type { Situation } from "./situation";

export function RecordLinks({ game: { session, state } }: { game: Situation }) {
  const { id, token } = session;
  const download = () =>
    void getSgf(id, token).then(
      (record) => saveFile(`anygo-${id}.sgf`, record),
      (error: unknown) => session.complain(errorInWords(error)),
    );
  return (
    <>
      <ButtonLink href={`/game/${id}/${state.moves}`}>{words.stepThrough}</ButtonLink>
      <Button icon="download" aria-label={words.download} onClick={download}>
        {words.sgf}
      </Button>
    </>
  );
}
