import "./games.css";
import { useState } from "preact/hooks";
import { getOpenGames } from "../api/http";
import { forgetGame, keysOf } from "../device/keys";
import { hasUnsaved } from "../device/storage";
import { joinPath } from "../invite/links";
import { Button, ButtonLink } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Loading } from "../ui/Message";
import { useTitle } from "../ui/navigation";
import { Notice } from "../ui/Notice";
import { common, errorInWords } from "../words/common";
import { games as words } from "../words/games";
import { GameRow, playersInWords } from "./GameRow";
import { type MyGame, useMyGames } from "./myGames";
import type { Standing } from "./standing";
import { usePolled } from "./usePolled";

const PAGE = 12;
const STANDINGS = ["turn", "waiting", "over"] as const;

function ForgetDialog({ game, onClose }: { game: MyGame; onClose: () => void }) {
  const losesSeat = game.standing !== "over" && keysOf(game.summary.id).tokens.length > 0;
  const forget = () => {
    forgetGame(game.summary.id);
    onClose();
  };
  const actions = (
    <>
      <Button onClick={onClose}>{common.cancel}</Button>
      <Button kind="danger" onClick={forget}>
        {words.forgetConfirm}
      </Button>
    </>
  );
  return (
    <Dialog title={words.forgetTitle} onClose={onClose} actions={actions}>
      <p>{losesSeat ? words.forgetRunning : words.forgetFinished}</p>
    </Dialog>
  );
}

function Section({ standing, games }: { standing: Standing; games: MyGame[] }) {
  const [shown, setShown] = useState(PAGE);
  const [doomed, doom] = useState<MyGame>();
  if (games.length === 0) return null;
  return (
    <section class="games-section" aria-labelledby={standing}>
      <h2 id={standing}>{words.sections[standing]}</h2>
      <ul class="plain-list game-rows">
        {games.slice(0, shown).map((game) => (
          <GameRow key={game.summary.id} {...game}>
            <Button
              kind="quiet"
              icon="trash"
              label={words.forget(playersInWords(game.summary))}
              onClick={() => doom(game)}
            />
          </GameRow>
        ))}
      </ul>
      {games.length > shown && (
        <Button onClick={() => setShown(shown + PAGE)}>{words.more(Math.min(PAGE, games.length - shown))}</Button>
      )}
      {doomed && <ForgetDialog game={doomed} onClose={() => doom(undefined)} />}
    </section>
  );
}

function NoGames() {
  return (
    <div class="card stack games-none">
      <h2>{words.none}</h2>
      <p class="muted">{words.noneText}</p>
      <ButtonLink kind="primary" href="/new">
        {words.start}
      </ButtonLink>
    </div>
  );
}

export default function GamesPage() {
  useTitle(words.title);
  const mine = useMyGames();
  const open = usePolled(getOpenGames);
  const error = mine.error ?? open.error;
  if (!error && !(mine.value && open.value)) return <Loading />;
  const others = open.value?.filter(({ id }) => !mine.value?.some(({ summary }) => summary.id === id));
  return (
    <div class="page stack games">
      <div>
        <h1>{words.title}</h1>
        <p class="muted">{words.kept}</p>
      </div>
      {hasUnsaved() && <Notice kind="warn">{words.unsaved}</Notice>}
      {error !== undefined && <Notice kind="error">{errorInWords(error)}</Notice>}
      {mine.value?.length === 0 && <NoGames />}
      {STANDINGS.map((standing) => (
        <Section
          key={standing}
          standing={standing}
          games={mine.value?.filter((game) => game.standing === standing) ?? []}
        />
      ))}
      {others && (
        <section class="games-section" aria-labelledby="open">
          <h2 id="open">{words.open}</h2>
          {others.length === 0 && <p class="muted">{words.noOpen}</p>}
          <ul class="plain-list game-rows">
            {others.map((summary) => (
              <GameRow key={summary.id} summary={summary} standing="waiting" href={joinPath(summary.id)}>
                <ButtonLink href={joinPath(summary.id)}>{words.join}</ButtonLink>
              </GameRow>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
