import { getRuleBook } from "../../api/comparison";
import { Button } from "../../widgets/Button";
import { Loading, Message } from "../../widgets/Message";
import { useTitle } from "../../widgets/navigation";
import { useLoaded } from "../../widgets/useLoaded";
import { common } from "../../words/common";
import { errorInWords } from "../../words/refusals";
import { diagramWords, rulesWords as words } from "../../words/rules";
import { Diagram } from "./Diagram";
import { KomiTable } from "./KomiTable";
import { RecordUpload } from "./RecordUpload";
import { RuleSetTable } from "./RuleSetTable";
import { RulesSection } from "./RulesSection";
import "./rules.css";
import "./tables.css";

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
        <RecordUpload />
      </div>
      {!book && <Loading />}
      {book && (
        <>
          <RuleSetTable rows={book.rule_sets} />
          <RulesSection id="diagrams" words={diagramWords}>
            <div class="rules-diagrams">
              {book.diagrams.map((diagram) => (
                <Diagram key={diagram.topic} diagram={diagram} />
              ))}
            </div>
          </RulesSection>
          <KomiTable tables={book.komi_tables} />
        </>
      )}
    </div>
  );
}
