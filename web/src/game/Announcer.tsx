import { useEffect, useRef, useState } from "preact/hooks";
import type { Note, Step } from "../api/types";
import { useTitle } from "../ui/navigation";
import { toast } from "../ui/toast";
import { gameInWords, listInWords, outcomeInWords } from "../words/common";
import { gameWords as words } from "../words/game";
import { countingWords } from "../words/game-prompts";
import { describeStep } from "./describe";
import { describeNote } from "./panels/notes";
import { nameOf, type Situation } from "./situation";
import { playSound } from "./sound";

/** What every player must learn of, even with the chat out of sight. */
const TOASTED: readonly Note["note"][] = ["moved", "reissued", "undo_refused", "undone", "pause_declined"];

/** Tells the ear what has changed: a live region for screen readers, the sounds, and the tab's title. */
export function Announcer({ game }: { game: Situation }) {
  const { session, settings, state, view, isHidden, isShared, isWaitedFor } = game;
  const { steps, notes } = view;
  const isCalled = isWaitedFor && state.started;
  const told = useRef({ steps: steps.length, notes: notes.length, isCalled });
  const [news, setNews] = useState({ key: 0, text: "" });
  useTitle(isCalled ? words.yourTurnTitle(gameInWords(settings)) : gameInWords(settings));

  useEffect(() => {
    const newSteps = steps.slice(told.current.steps);
    const newNotes = notes.slice(told.current.notes);
    const isNewTurn = isCalled && (!told.current.isCalled || newSteps.length > 0);
    const isNewlyCalled = isCalled && !told.current.isCalled;
    told.current = { steps: steps.length, notes: notes.length, isCalled };
    const waited = listInWords(state.waiting_for.map((seat) => nameOf(seat, state)));
    const lines = [
      ...newSteps.map((step) => describeStep(step, { everyCapture: isHidden, outcome: state })),
      ...newNotes.filter(({ note }) => !TOASTED.includes(note)).map((note) => describeNote(note, state)),
      isNewTurn ? (isShared ? words.turnOf(waited) : words.yourTurnSaid) : "",
    ];
    const text = lines.join(" ").trim();
    // A new element is read out even if it says the same as the last.
    if (text) setNews(({ key }) => ({ key: key + 1, text }));
    for (const note of newNotes) if (TOASTED.includes(note.note)) toast(describeNote(note, state));
    sound(newSteps, isNewlyCalled);
  }, [steps, notes, isCalled]);

  const change = session.marks.foreignChange.value;
  useEffect(() => {
    if (change) setNews(({ key }) => ({ key: key + 1, text: countingWords.changedTo(outcomeInWords(change)) }));
  }, [change]);

  const complaint = session.complaint.value;
  useEffect(() => {
    if (complaint) playSound("refusal");
  }, [complaint]);

  return (
    <div class="visually-hidden game-news" aria-live="polite">
      <p key={news.key}>{news.text}</p>
    </div>
  );
}

function sound(steps: readonly Step[], isNewlyCalled: boolean): void {
  const has = (kind: string) => steps.some(({ events }) => events.some(({ event }) => event === kind));
  if (has("play")) playSound("stone");
  if (has("round")) playSound("opening");
  // A stone is call enough for somebody who is watching.
  else if (isNewlyCalled && !(has("play") && document.hasFocus())) playSound("turn");
}
