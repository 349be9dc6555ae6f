import { useState } from "preact/hooks";
import { getOpenGames } from "../../api/http";
import { forgetGame, secretsOf } from "../../device/secrets";
import { hasUnsaved } from "../../device/storage";
import { GameRow, playersInWords } from "../../features/game-list/GameRow";
import { type MyGame, useMyGames } from "../../features/game-list/myGames";
import type { GameStatus } from "../../features/game-list/status";
import { usePolled } from "../../features/game-list/usePolled";
import { joinPath } from "../../features/invitations/links";
import { Button, ButtonLink } from "../../widgets/Button";
import { Dialog } from "../../widgets/Dialog";
import { Loading } from "../../widgets/Message";
import { useTitle } from "../../widgets/navigation";
import { Notice } from "../../widgets/Notice";
import { common } from "../../words/common";
import { gameListWords as words } from "../../words/games";
import { errorInWords } from "../../words/refusals";
import "./games.css";

const PAGE = 12;
const STATUSES = ["turn", "waiting", "over"] as const;

function ForgetDialog({ game, onClose }: { game: MyGame; onClose: () => void }) {
  const losesSeat = game.status !== "over" && secretsOf(game.summary.id).tokens.length > 0;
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

function Section({ status, games }: { status: GameStatus; games: MyGame[] }) {
  const [shown, setShown] = useState(PAGE);
  const [gameToForget, setGameToForget] = useState<MyGame>();
  if (games.length === 0) return null;
  return (
    <section class="games-section" aria-labelledby={status}>
      <h2 id={status}>{words.sections[status]}</h2>
      <ul class="plain-list game-rows">
        {games.slice(0, shown).map((game) => (
          <GameRow key={game.summary.id} {...game}>
            <Button
              kind="quiet"
              icon="trash"
              label={words.forget(playersInWords(game.summary))}
              onClick={() => setGameToForget(game)}
            />
          </GameRow>
        ))}
      </ul>
      {games.length > shown && (
        <Button onClick={() => setShown(shown + PAGE)}>{words.more(Math.min(PAGE, games.length - shown))}</Button>
      )}
      {gameToForget && <ForgetDialog game={gameToForget} onClose={() => setGameToForget(undefined)} />}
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
      {STATUSES.map((status) => (
        <Section key={status} status={status} games={mine.value?.filter((game) => game.status === status) ?? []} />
      ))}
      {others && (
        <section class="games-section" aria-labelledby="open">
          <h2 id="open">{words.open}</h2>
          {others.length === 0 && <p class="muted">{words.noOpen}</p>}
          <ul class="plain-list game-rows">
            {others.map((summary) => (
              <GameRow key={summary.id} summary={summary} status="waiting" href={joinPath(summary.id)}>
                <ButtonLink href={joinPath(summary.id)}>{words.join}</ButtonLink>
              </GameRow>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
