import { useEffect, useMemo, useState } from "preact/hooks";
import { getSetup, getState } from "../../api/http";
import { secretsOf } from "../../device/secrets";
import { InvitationCard } from "../../features/invitations/InvitationCard";
import { joinPath, purposeOf } from "../../features/invitations/links";
import { learnRoles } from "../../features/player/handOver";
import { Button, ButtonLink } from "../../widgets/Button";
import { GameNotLoaded } from "../../widgets/Failures";
import { Loading, Message } from "../../widgets/Message";
import { address, navigate, useTitle } from "../../widgets/navigation";
import { useLoaded } from "../../widgets/useLoaded";
import { inviteWords } from "../../words/invite";
import { joinWords as words } from "../../words/join";
import { isSeatedBy, takeCodes } from "./claim";
import { JoinForm } from "./JoinForm";
import "./join.css";

interface Props {
  id: string;
  codes: string[];
}

function OwnLink({ id, codes, onInsist }: Props & { onInsist: () => void }) {
  useTitle(words.own.title);
  return (
    <div class="page narrow stack">
      <h1>{words.own.title}</h1>
      <div class="card">
        <InvitationCard
          url={joinPath(id, codes, purposeOf(address.value))}
          title={inviteWords.link}
          hint={words.own.text}
        />
      </div>
      <div class="row">
        <ButtonLink href={`/game/${id}`} icon="left">
          {words.own.back}
        </ButtonLink>
        <Button kind="quiet" onClick={onInsist}>
          {words.own.take}
        </Button>
      </div>
    </div>
  );
}

function NoSeat({ id, ...message }: { id: string; title: string; text: string }) {
  return (
    <Message {...message}>
      <ButtonLink kind="primary" href={`/game/${id}`}>
        {words.watchInstead}
      </ButtonLink>
      <ButtonLink href="/">{words.ownGame}</ButtonLink>
    </Message>
  );
}

function Invitation({ id, codes }: Props) {
  const { value, error, reload } = useLoaded(id, () => Promise.all([getSetup(id), getState(id)]));
  const [isOwn, setOwn] = useState(() => secretsOf(id).invitations.some(({ code }) => codes.includes(code)));
  const [isRefused, setRefused] = useState(false);
  if (isOwn) return <OwnLink id={id} codes={codes} onInsist={() => setOwn(false)} />;
  if (!value) return error ? <GameNotLoaded error={error} retry={reload} /> : <Loading />;
  const [setup, state] = value;
  // Whoever holds a seat can still move it, for the sake of a rematch.
  if (state.phase === "finished" && (isRefused || purposeOf(address.value) !== "move")) {
    return <NoSeat id={id} {...(state.ending === "called_off" ? words.calledOff : words.over)} />;
  }
  if (isRefused) return <NoSeat id={id} {...(codes.length > 0 ? words.used : words.full)} />;
  const free = state.seats.filter(({ taken }) => !taken);
  if (codes.length === 0 && !free.some(({ kind }) => kind === "open")) {
    return <NoSeat id={id} {...(free.length > 0 ? words.noCode : words.full)} />;
  }
  const takeRefusal = () => {
    setRefused(true);
    // The game may have ended while this page was open.
    reload();
  };
  return <JoinForm {...{ id, codes, setup, state }} onRefused={takeRefusal} />;
}

export default function JoinPage({ id }: { id: string }) {
  const codes = useMemo(takeCodes, [address.value]);
  // If this fails, so does loading the invitation, which says why.
  const isKnown = useLoaded(id, () =>
    learnRoles(id).then(
      () => true,
      () => true,
    ),
  ).value;
  const isSeated = useMemo(() => isSeatedBy(id, codes), [id, codes, isKnown]);
  useEffect(() => {
    if (isSeated) navigate(`/game/${id}`, { replace: true });
  }, [isSeated]);
  return isSeated || !isKnown ? <Loading /> : <Invitation key={codes.join()} id={id} codes={codes} />;
}
