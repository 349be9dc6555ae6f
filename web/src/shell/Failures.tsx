import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Refused } from "../api/http";
import { Button, ButtonLink } from "../ui/Button";
import { Message } from "../ui/Message";
import { common, errorInWords } from "../words/common";
import { shell } from "../words/shell";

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
  if (error instanceof Refused && error.code === "not-found") return <NotFound {...shell.noGame} />;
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
