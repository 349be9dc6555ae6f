import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { RefusedError } from "../api/http";
import { common } from "../words/common";
import { errorInWords } from "../words/refusals";
import { shellWords } from "../words/shell";
import { Button, ButtonLink } from "./Button";
import { Message } from "./Message";

export function NotFound(words: { title?: string; text?: string }) {
  return (
    <Message {...shellWords.notFound} {...words}>
      <ButtonLink kind="primary" href="/">
        {common.home}
      </ButtonLink>
    </Message>
  );
}

export function Reload(words: { title: string; text: string }) {
  return (
    <Message {...words}>
      <Button kind="primary" onClick={() => location.reload()}>
        {shellWords.reload}
      </Button>
    </Message>
  );
}

export function GameNotLoaded({ error, retry }: { error: unknown; retry: () => void }) {
  if (error instanceof RefusedError && error.code === "not-found") return <NotFound {...shellWords.noGame} />;
  return (
    <Message title={shellWords.noAnswer} text={errorInWords(error)}>
      <Button kind="primary" onClick={retry}>
        {common.retry}
      </Button>
    </Message>
  );
}

export function ErrorBoundary({ children }: { children: ComponentChildren }) {
  const caught = useErrorBoundary((error) => console.error(error));
  return caught[0] ? <Reload {...shellWords.broken} /> : <>{children}</>;
}
