import { getSgf } from "../api/http";
import { Button, ButtonLink } from "../ui/Button";
import { errorInWords } from "../words/common";
import { toolWords as words } from "../words/game";
import { saveFile } from "./download";
import type { Situation } from "./situation";

/** The record would give hidden play away, so there it waits for the end. */
export function RecordLinks({ game: { session, settings, state } }: { game: Situation }) {
  if (settings.visibility !== "open" && state.phase !== "finished") return null;
  const { id, token } = session;
  const download = () =>
    void getSgf(id, token).then(
      (record) => saveFile(`anygo-${id}.sgf`, record),
      (error: unknown) => session.complain(errorInWords(error)),
    );
  return (
    <>
      <ButtonLink kind="quiet" icon="book" href={`/game/${id}/${state.moves}`}>
        {words.stepThrough}
      </ButtonLink>
      <Button kind="quiet" icon="download" label={words.download} onClick={download}>
        {words.sgf}
      </Button>
    </>
  );
}
