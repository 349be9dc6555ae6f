import { expect, test } from "vitest";
import type { Reading, ReviewRequest } from "../../../api/types";
import { range } from "../../../lib/lists";
import { formatEstimate, isComputersNote, largestMistakes } from "./findings";
import {
  EMPTY_NOTEBOOK,
  merged,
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
  expect(merged(record, own).comments).toEqual([{ ...line(), text: "new" }]);
});

test("comments keep their places on the way to the server and back", () => {
  const book = withComment(withComment(bookOf(line("A1", "B1")), line(), "game"), line("A1"), "variation");
  expect(notebookOf(notesOf(book)).comments).toEqual(book.comments);
});

/** A game with these leads for Black, and with these moves' costs, better points and whether they are confirmed. */
function listed(leads: number[], costs: Record<number, [number, string, boolean?]>) {
  const readings = leads.map((black, moves) => {
    const [cost, better, confirmed = true] = costs[moves] ?? [0, "A1", false];
    const played = { color: moves % 2 === 0 ? "black" : "white", cost, confirmed };
    return { moves, line: [better], lead: { black, white: -black }, played } as Reading;
  });
  return largestMistakes(readings).map(({ moves }) => moves);
}

test("only confirmed costs are mistakes, the largest first, and an oversight counts once", () => {
  const level = Array.from({ length: 43 }, () => 0);
  const found = listed(level, { 0: [2, "A1"], 2: [9, "B1", false], 4: [4, "C1"], 6: [5, "C1"], 40: [3, "C1"] });
  expect(found).toEqual([6, 40, 0]);
});

test("a point that is overlooked twice is two mistakes if both losses last", () => {
  const leads = [0, -9, -9, -9, -9, -21, -21, -21, -21, -21, -21];
  expect(listed(leads, { 0: [9, "A1"], 4: [12, "A1"], 8: [7, "A1"] })).toEqual([4, 0]);
});

test("a loss that lasts comes before a larger one that is given back, but not before a far larger", () => {
  const leads = [0, -20, 0, 0, 0, -8, -8, -8, -8, -11, -11];
  expect(listed(leads, { 0: [20, "A1"], 1: [19, "B1"], 4: [8, "C1"], 8: [3, "D1"] })).toEqual([4, 0, 1, 8]);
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

test("a resumed sweep searches each other position once, however few an answer holds", async () => {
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
