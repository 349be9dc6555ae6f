import { useEffect, useState } from "preact/hooks";
import { droppedFile } from "../device/droppedFile";
import { address, navigate } from "../widgets/navigation";
import { shellWords } from "../words/shell";

// A drag reports itself at least every 550 ms, but not always that it has left.
const DRAG_SILENCE_MS = 600;
const TAKES_RECORDS = /^\/(records|rules)\/*$/;

/** Hands a file that is dropped anywhere to a page that opens records, unless something else has taken it. */
export function DropTarget() {
  const [isDragging, setDragging] = useState(false);
  useEffect(() => {
    let timer: number | undefined;
    const over = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      setDragging(!event.defaultPrevented);
      event.preventDefault();
      clearTimeout(timer);
      timer = window.setTimeout(() => setDragging(false), DRAG_SILENCE_MS);
    };
    const drop = (event: DragEvent) => {
      setDragging(false);
      const file = event.dataTransfer?.files[0];
      if (!file || event.defaultPrevented) return;
      event.preventDefault();
      droppedFile.value = file;
      if (!TAKES_RECORDS.test(address.peek().pathname)) navigate("/records");
    };
    window.addEventListener("dragover", over);
    window.addEventListener("drop", drop);
    return () => {
      window.removeEventListener("dragover", over);
      window.removeEventListener("drop", drop);
    };
  }, []);
  return isDragging ? <div class="shell-drop">{shellWords.drop}</div> : null;
}
