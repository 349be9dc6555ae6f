import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { RefusedError } from "../api/http";
import { common } from "../words/common";
import { errorInWords } from "../words/refusals";
import { shell } from "../words/shell";
import { Button, ButtonLink } from "./Button";
import { Message } from "./Message";

export function NotFound(words: { title?: string; text?: string }) {
  return (
    <Message {...shell.notFound} {...words}>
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
        {shell.reload}
      </Button>
    </Message>
  );
}

export function GameNotLoaded({ error, retry }: { error: unknown; retry: () => void }) {
  if (error instanceof RefusedError && error.code === "not-found") return <NotFound {...shell.noGame} />;
  return (
    <Message title={shell.noAnswer} text={errorInWords(error)}>
      <Button kind="primary" onClick={retry}>
        {common.retry}
      </Button>
    </Message>
  );
}

export function ErrorBoundary({ children }: { children: ComponentChildren }) {
  const caught = useErrorBoundary((error) => console.error(error));
  return caught[0] ? <Reload {...shell.broken} /> : <>{children}</>;
}
