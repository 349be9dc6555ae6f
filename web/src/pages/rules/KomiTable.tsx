import { useState } from "preact/hooks";
import type { KomiResults } from "../../api/types";
import { Choices } from "../../widgets/Field";
import { boardInWords } from "../../words/common";
import { komiTableWords as words } from "../../words/rules";
import { RulesSection, WideTable } from "./RulesSection";

function Result({ result }: { result: string }) {
  if (result === "0") return <td class="draw">{words.draw}</td>;
  return <td class={result.startsWith("B") ? "black" : "white"}>{result}</td>;
}

export function KomiTable({ tables }: { tables: readonly KomiResults[] }) {
  const [chosen, choose] = useState<string>();
  const table = tables.find(({ board }) => board === chosen) ?? tables.at(-1);
  if (!table) return null;
  const { board, points, totals, columns } = table;
  return (
    <RulesSection id="komi" words={words}>
      <div class="rules-boards">
        <Choices
          label={words.board}
          hideLabel
          options={tables.map(({ board }) => ({ value: board, label: boardInWords(board) }))}
          value={board}
          onChange={choose}
        />
      </div>
      <WideTable label={words.caption(boardInWords(board), points)}>
        <thead>
          <tr>
            <th scope="row">{words.komi}</th>
            {columns.map(({ komi }) => (
              <th key={komi} scope="col">
                {komi}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">{words.mustExceed}</th>
            {columns.map(({ komi, black_must_exceed }) => (
              <td key={komi}>{black_must_exceed}</td>
            ))}
          </tr>
          {totals.map((total, row) => (
            <tr key={total}>
              <th scope="row">{words.total(total)}</th>
              {columns.map(({ komi, results }) => (
                <Result key={komi} result={results[row] ?? ""} />
              ))}
            </tr>
          ))}
        </tbody>
      </WideTable>
    </RulesSection>
  );
}
