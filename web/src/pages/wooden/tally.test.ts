import { expect, test } from "vitest";
import { tallyOf } from "./tally";

test("lost stones are taken from the territory, with or without their sign", () => {
  expect(tallyOf({ territory: "0", lost: "1" }, "territory")).toBe("-1");
  expect(tallyOf({ territory: " 12½ ", lost: "−3" }, "territory")).toBe("9.5");
});

test("each way of counting takes its own figures", () => {
  const figures = { territory: "10", lost: "1", stones: "20", eyes: "4" };
  expect(tallyOf(figures, "area")).toBe("30");
  expect(tallyOf(figures, "stones")).toBe("26");
});

test("only the territory must be given, and nothing unreadable counts as 0", () => {
  expect(tallyOf({ territory: "7" }, "territory")).toBe("7");
  expect(tallyOf({ lost: "2" }, "territory")).toBeNull();
  expect(tallyOf({ territory: "7", lost: "two" }, "territory")).toBeNull();
});
