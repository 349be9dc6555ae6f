import { useEffect, useMemo, useState } from "preact/hooks";
import { getNotes } from "../../../api/review";
import { readStored, writeStored } from "../../../device/storage";
import { useLoaded } from "../../../widgets/useLoaded";
import {
  EMPTY_NOTEBOOK,
  isSamePath,
  mergeNotebooks,
  type Notebook,
  notebookOf,
  passesThrough,
  type TreePath,
  withComment,
  withCut,
  withVariation,
} from "./notebook";

export type NotebookState = ReturnType<typeof useNotebook>;

function stored(key: string): Notebook {
  const book = readStored(key) as Partial<Notebook> | null;
  const { variations, comments } = book ?? {};
  return Array.isArray(variations) && Array.isArray(comments) ? { variations, comments } : EMPTY_NOTEBOOK;
}

/** A record's notes with the reader's own, which only this browser keeps. */
export function useNotebook(id: string, hasRecordedNotes: boolean) {
  const key = `notes.${id}`;
  const loaded = useLoaded(id, async () => (hasRecordedNotes ? notebookOf(await getNotes(id)) : EMPTY_NOTEBOOK));
  const record = loaded.value ?? EMPTY_NOTEBOOK;
  const [own, setOwn] = useState(() => stored(key));
  useEffect(() => {
    const follow = () => setOwn(stored(key));
    window.addEventListener("storage", follow);
    return () => window.removeEventListener("storage", follow);
  }, [key]);
  const change = (changed: (book: Notebook) => Notebook) => {
    const book = changed(stored(key));
    writeStored(key, book.variations.length + book.comments.length > 0 ? book : null);
    setOwn(book);
  };
  return {
    own,
    all: useMemo(() => mergeNotebooks(record, own), [record, own]),
    isLoading: loaded.value === undefined && loaded.error === undefined,
    error: loaded.error,
    retry: loaded.reload,
    isOwn: (line: TreePath) => own.variations.some((other) => isSamePath(other, line)),
    keep: (line: TreePath) => {
      if (!record.variations.some((other) => passesThrough(other, line))) change((book) => withVariation(book, line));
    },
    cut: (line: TreePath, depth: number) => change((book) => withCut(book, line, depth, record.variations)),
    comment: (place: TreePath, text: string) => {
      const recorded = record.comments.find((comment) => isSamePath(comment, place))?.text ?? "";
      change((book) => withComment(book, place, text === recorded ? undefined : text));
    },
  };
}
