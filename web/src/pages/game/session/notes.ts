import type { Note, State } from "../../../api/types";
import { endingWords } from "../../../words/fair-play";
import { noteWords as words } from "../../../words/game-events";
import { nameOf, nameOfRole } from "./currentGame";

export function describeNote(note: Note, state: State): string {
  switch (note.note) {
    case "chat":
      return words.says(nameOfRole(note.by, state), note.text);
    case "joined":
    case "moved":
    case "reissued":
      return words[note.note](nameOfRole(note.who, state));
    case "paused":
    case "resumed":
      return words[note.note];
    case "pause_asked":
      return words.pauseAsked(nameOfRole(note.by, state));
    case "pause_declined":
      return words.pauseDeclined(nameOfRole(note.by, state));
    case "invitation_withdrawn":
      return words.invitationWithdrawn(nameOfRole(note.who, state));
    case "ended":
      return note.by ? endingWords.calledOffBy(nameOfRole(note.by, state)) : endingWords.reasons[note.ending];
    case "rematch_withdrawn":
      return words.rematchWithdrawn(nameOf(note.by, state));
    case "undo_asked":
      return words.undoAsked(nameOf(note.by, state));
    case "undo_refused":
      return words.undoRefused(nameOf(note.by, state));
    case "undone":
      return words.undone(nameOf(note.by, state));
    case "rematch_asked":
      return words.rematchAsked(nameOf(note.by, state));
    default:
      // A later release of the server may know more kinds.
      return "";
  }
}
