import "./start.css";
import { useState } from "preact/hooks";
import { startGame } from "../create/start";
import { preferences } from "../device/preferences";
import { Button, ButtonLink } from "../ui/Button";
import { Choices, TextField } from "../ui/Field";
import { MAX_NAME } from "../ui/NameField";
import { useTitle } from "../ui/navigation";
import { Notice } from "../ui/Notice";
import { useTabState } from "../ui/useTabState";
import { useTask } from "../ui/useTask";
import { biddingNames, boardInWords, colorNames } from "../words/common";
import { bidWords } from "../words/game-bids";
import { startWords as words } from "../words/wooden";
import { newGameOf, ownColors, type Plan, USUAL_PLAN } from "./plan";

interface Part {
  plan: Plan;
  change: (change: Partial<Plan>) => void;
}

const SIZES = ["9", "13", "19"];
const MORE = ["colors", "step", "bidding", "komi"] as const;
const STEPS = Object.entries({ "1": "1", "1/2": "½", "1/4": "¼", "1/10": "0.1" });

function BoardChoice({ plan, change }: Part) {
  const [isOther, setOther] = useState(!SIZES.includes(plan.board));
  return (
    <>
      <Choices
        label={words.board}
        hint={words.boardHint}
        options={[...SIZES.map((value) => ({ value, label: boardInWords(value) })), { value: "", label: words.other }]}
        value={isOther ? "" : plan.board}
        onChange={(board) => {
          setOther(board === "");
          if (board !== "") change({ board });
        }}
      />
      {isOther && (
        <TextField
          label={words.size}
          hint={words.sizeExample}
          value={plan.board}
          onChange={(board) => change({ board })}
        />
      )}
    </>
  );
}

function MoreSettings({ plan, change }: Part) {
  // Settings that are kept from an earlier visit must not be in force unseen.
  const [isOpen] = useState(MORE.some((setting) => plan[setting] !== USUAL_PLAN[setting]));
  return (
    <details class="wooden-more" open={isOpen}>
      <summary>{words.more}</summary>
      <div class="stack">
        <Choices
          label={words.colors}
          options={[2, 3, 4, 5, 6].map((value) => ({ value, label: String(value) }))}
          value={plan.colors}
          onChange={(colors) => change({ colors })}
        />
        <Choices
          label={words.step}
          options={STEPS.map(([value, label]) => ({ value, label }))}
          value={plan.step}
          onChange={(step) => change({ step })}
        />
        <Choices
          label={words.bidding}
          hint={bidWords.explanation[plan.bidding]}
          options={(["spight", "rising", "auction"] as const).map((value) => ({ value, label: biddingNames[value] }))}
          value={plan.bidding}
          onChange={(bidding) => change({ bidding })}
        />
        <TextField
          label={words.komi}
          hint={words.komiHint}
          placeholder="0"
          value={plan.komi}
          onChange={(komi) => change({ komi })}
        />
      </div>
    </details>
  );
}

export default function StartPage() {
  useTitle(words.title);
  const [plan, setPlan] = useTabState<Plan>("table", { ...USUAL_PLAN, names: { black: preferences.peek().name } });
  const change = (changed: Partial<Plan>) => setPlan({ ...plan, ...changed });
  const task = useTask();
  const start = (event: Event) => {
    event.preventDefault();
    task.run(() => startGame(newGameOf(plan)));
  };
  return (
    <form class="page narrow stack wooden-start" onSubmit={start}>
      <header>
        <h1>{words.title}</h1>
        <p class="muted">{words.lead}</p>
      </header>
      <Choices
        label={words.phones}
        hint={plan.phones === "one" ? words.onePhoneHint : words.ownPhonesHint}
        options={[
          { value: "one", label: words.onePhone },
          { value: "each", label: words.ownPhones },
        ]}
        value={plan.phones}
        onChange={(phones) => change({ phones })}
      />
      <div class="wooden-names">
        {ownColors(plan).map((color) => (
          <TextField
            key={color}
            label={words.nameOf(colorNames[color])}
            placeholder={words.optional}
            maxLength={MAX_NAME}
            value={plan.names[color] ?? ""}
            onChange={(name) => change({ names: { ...plan.names, [color]: name } })}
          />
        ))}
      </div>
      <BoardChoice plan={plan} change={change} />
      <Choices
        label={words.counting}
        hint={words.countHints[plan.count]}
        options={(["territory", "area"] as const).map((value) => ({ value, label: words.counts[value] }))}
        value={plan.count}
        onChange={(count) => change({ count })}
      />
      <MoreSettings plan={plan} change={change} />
      {task.error && <Notice kind="error">{task.error}</Notice>}
      <Button kind="primary" large type="submit" disabled={task.isBusy}>
        {words.start}
      </Button>
      <div class="row wooden-links">
        <ButtonLink kind="quiet" icon="print" href="/sheet">
          {words.sheet}
        </ButtonLink>
        <ButtonLink kind="quiet" icon="book" href="/learn">
          {words.lesson}
        </ButtonLink>
      </div>
    </form>
  );
}
