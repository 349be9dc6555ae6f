import "./rules.css";
import "./tables.css";
import { getRuleBook } from "../api/comparison";
import { Button } from "../ui/Button";
import { Loading, Message } from "../ui/Message";
import { useTitle } from "../ui/navigation";
import { useLoaded } from "../ui/useLoaded";
import { common, errorInWords } from "../words/common";
import { diagramWords, rulesWords as words } from "../words/rules";
import { BringGame } from "./BringGame";
import { Diagram } from "./Diagram";
import { KomiTable } from "./KomiTable";
import { Section } from "./Section";
import { SwitchTable } from "./SwitchTable";

export default function RulesPage() {
  useTitle(words.title);
  const { value: book, error, reload } = useLoaded("", getRuleBook);
  if (error) {
    return (
      <Message title={words.failed} text={errorInWords(error)}>
        <Button kind="primary" onClick={reload}>
          {common.retry}
        </Button>
      </Message>
    );
  }
  return (
    <div class="page stack rules">
      <div class="rules-top">
        <header class="rules-intro">
          <h1>{words.title}</h1>
          <p class="muted">{words.lead}</p>
        </header>
        <BringGame />
      </div>
      {!book && <Loading />}
      {book && (
        <>
          <SwitchTable rows={book.rule_sets} />
          <Section id="diagrams" words={diagramWords}>
            <div class="rules-diagrams">
              {book.diagrams.map((diagram) => (
                <Diagram key={diagram.topic} diagram={diagram} />
              ))}
            </div>
          </Section>
          <KomiTable tables={book.komi_tables} />
        </>
      )}
    </div>
  );
}
