import type { ValueProblem } from "../src/api/types";
import { at } from "../src/lib/lists";
import { boardOf, expectStone, tapPoint } from "./board";
import { expect, expectAccessible, PHONE, test } from "./harness";
import { click } from "./records";

test("bids are marked, explained and tallied, and the address names each problem", async ({ page, server }) => {
  const { regions } = await server.api<ValueProblem>("/problem?kind=bid&level=1&number=7");
  const { temperature, first } = at(regions, 0);
  const verdict = page.getByRole("heading", { level: 2 });
  const bid = async (text: string) => {
    await page.getByLabel("Your bid").fill(text);
    await page.keyboard.press("Enter");
  };
  await page.goto("/trainer?number=7");
  await expect(page).toHaveURL(/kind=bid&level=1&number=7$/);
  await bid("a lot");
  await expect(page.getByText("Write a number")).toBeVisible();
  await bid(temperature);
  await expect(verdict).toHaveText("Right");
  await expect(page.getByRole("img", { name: /^Thermograph/ })).toBeVisible();
  await expect(page.getByRole("button", { name: "Next problem" })).toBeFocused();
  const { point } = at(first.white?.line ?? [], 0);
  await click(page, `1: White, ${point}`);
  await expectStone(page, point, "white");
  await expectAccessible(page);

  await click(page, "Next problem");
  await expect(page).toHaveURL(/number=8$/);
  await bid("99 1/2");
  await expect(page.getByText("You bid 99.5.")).toBeVisible();
  await page.reload();
  await click(page, "Show the answer");
  await expect(verdict).toHaveText("The answer");
  await expect(page.getByText("1 of 2 right")).toBeVisible();
});

test("the largest play is chosen by touch or by keys, and a smaller one is explained", async ({
  newDevice,
  server,
}) => {
  const { regions, to_play } = await server.api<ValueProblem>("/problem?kind=largest&level=2&number=3");
  const bestIn = (region: number) => at(at(regions, region).first[to_play]?.best ?? [], 0);
  const page = await newDevice(PHONE);
  await page.goto("/trainer?number=3");
  await page.getByRole("radio", { name: "Largest" }).check();
  await page.getByRole("radio", { name: "Medium" }).check();
  await expect(page.getByRole("heading", { name: "Which play is largest?" })).toBeVisible();
  await tapPoint(page, bestIn(1));
  await tapPoint(page, bestIn(1));
  await expect(page.getByText(`You chose ${bestIn(1)}, in region b`)).toBeVisible();
  await expect(page.getByRole("radio", { name: /^[a-z] = / })).toHaveCount(regions.length);
  await expectAccessible(page);

  await page.reload();
  await boardOf(page).pressSequentially(bestIn(0));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 2 })).toHaveText("Right");
});
