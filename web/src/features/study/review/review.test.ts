import { expect, test } from "vitest";
import type { Reading, ReviewRequest } from "../../../api/types";
import { range } from "../../../lib/lists";
import { formatEstimate, isComputersNote } from "./findings";
import {
  EMPTY_NOTEBOOK,
  mergeNotebooks,
  notebookOf,
  notesOf,
  type TreePath,
  withComment,
  withCut,
  withVariation,
} from "./notebook";
import { scaleOf, sideOf, withoutSpikes } from "./plot";
import { type ReviewProgress, runReview } from "./runReview";

const line = (...points: string[]): TreePath => ({ steps: 4, actions: points.map((point) => ({ do: "play", point })) });
const bookOf = (...lines: TreePath[]) => lines.reduce(withVariation, EMPTY_NOTEBOOK);

test("a line that is prolonged is kept once, and a branch beside it", () => {
  const book = bookOf(line("A1"), line("A1", "B1"), line("A1"), line("A1", "C1"));
  expect(book.variations).toEqual([line("A1", "B1"), line("A1", "C1")]);
});

test("cutting a line takes only the comments that no other line reaches", () => {
  const lines = bookOf(line("A1", "B1"), line("A1", "C1"));
  const book = withComment(withComment(lines, line("A1"), "shared"), line("A1", "B1"), "alone");
  expect(withCut(book, line("A1", "B1"), 1, [])).toEqual({
    variations: [line("A1", "C1")],
    comments: [{ ...line("A1"), text: "shared" }],
  });
});

test("the reader's comment replaces the record's, and an empty one removes it", () => {
  const record = notebookOf({ comments: [4, 5].map((steps) => ({ steps, text: "old" })), variations: [] });
  const own = withComment(withComment(EMPTY_NOTEBOOK, line(), "new"), { steps: 5, actions: [] }, "");
  expect(mergeNotebooks(record, own).comments).toEqual([{ ...line(), text: "new" }]);
});

test("comments keep their places on the way to the server and back", () => {
  const book = withComment(withComment(bookOf(line("A1", "B1")), line(), "game"), line("A1"), "variation");
  expect(notebookOf(notesOf(book)).comments).toEqual(book.comments);
});

test("an estimate has one decimal, and no sign when it rounds to 0", () => {
  expect([-0.04, -2.26, 3].map(formatEstimate)).toEqual(["0.0", "−2.3", "3.0"]);
});

test("a scale has round ends around all its values", () => {
  const { low, high, y } = scaleOf([-1, 27], { below: 5, above: 5 });
  expect([low, high, y(30), y(-5)]).toEqual([-5, 30, 0, 100]);
});

test("a lead changes sides just where its line crosses 0", () => {
  const leads = [3, -1].map((lead, move) => [move, lead] as const);
  expect(sideOf(leads, 1).join(" ")).toBe("0,3 0.75,0 1,0");
  expect(sideOf(leads, -1).join(" ")).toBe("0,0 0.75,0 1,-1");
});

test("a resumed review searches each other position once, however few an answer holds", async () => {
  const given: number[] = [];
  const read = ({ from = 0, count = 0, effort }: ReviewRequest) => {
    const positions = range(Math.min(count, 3, 20 - from)).map((index) => from + index);
    if (effort === "full") given.push(...positions);
    return Promise.resolve(positions.map((moves) => ({ moves }) as Reading));
  };
  let progress: ReviewProgress = { readings: [], searched: [2, 9] };
  await runReview(20, progress, read, (latest) => (progress = latest));
  expect(given.toSorted((one, other) => one - other)).toEqual(range(20).filter((at) => at !== 2 && at !== 9));
  expect([progress.readings.length, progress.searched.length]).toEqual([20, 20]);
});

test("a spike runs off the top of the graph, and leaves the scale to the rest", () => {
  const scale = scaleOf(withoutSpikes([...range(20).map(() => 12), 60]), { below: 0, above: 1 });
  expect([scale.high, scale.y(60)]).toEqual([15, 0]);
});

test("a comment is the reader's if any paragraph of it is", () => {
  expect(isComputersNote("anygo: B+1.0.\n\nanygo: Black A1 loses 9.0 points.")).toBe(true);
  expect(isComputersNote("Too slow.\n\nanygo: B+1.0.")).toBe(false);
});
