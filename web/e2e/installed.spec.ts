// The client as an app: without the server, and through an upgrade.

import { mkdirSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { bid, button, expectTitle, play, promptOf, showPanel } from "./game";
import { expect, openGame, test } from "./harness";
import { press, rowsUnder } from "./lobby";

test.use({ serviceWorkers: "allow", timezoneId: "Asia/Tokyo" });

const awaitWorker = (page: Page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");

/** All that is kept of the server's answers. */
const snapshotsOf = (page: Page) =>
  page.evaluate(async () => {
    const answers = await (await caches.open("anygo.snapshots")).matchAll();
    return (await Promise.all(answers.map((answer) => answer.text()))).join();
  });

test("without the server it shows the last state, but no secret, and nothing once signed out", async ({
  page,
  server,
}) => {
  await page.goto("/sheet");
  const devtools = await page.context().newCDPSession(page);
  expect(await devtools.send("Page.getAppManifest")).toMatchObject({ errors: [], manifest: { name: "anygo" } });
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistration())).toBeUndefined();

  const shared = await server.createGame({ board: "7", rules: "bid" });
  await openGame(page, shared);
  await promptOf(page).getByRole("button").click();
  await bid(page, "3.125");
  await expect(promptOf(page)).toContainText("White");

  const slow = await server.createGame({ board: "9", clock: { kind: "days", days: 3 } });
  await server.api(`/games/${slow.id}`, undefined, slow.seats[1]?.token);
  await openGame(page, slow, [slow.seats[0]]);
  await play(page, "E5");
  await expectTitle(page, /White/);
  await server.act(slow.id, slow.seats[1]?.token, { do: "play", point: "C3" });
  await expect(promptOf(page)).toContainText(/Your time runs out on \w+,? \d+ \w+, \d\d:\d\d GMT\+9/);
  await page.getByRole("link", { name: "Games", exact: true }).click();
  await expect(rowsUnder(page, "Your turn")).toHaveCount(2);
  await awaitWorker(page);
  expect(await snapshotsOf(page)).toContain("C3");
  expect(await snapshotsOf(page)).not.toContain("3.125");

  await server.stop();
  await page.goto("/games");
  await expect(page.getByRole("alert")).toContainText("This is the list as it was on");
  await page.goto(`/game/${slow.id}`);
  await expect(promptOf(page)).toContainText("This is the game as it was on");
  await expect(await showPanel(page, "Moves")).toContainText("C3");
  await expect(page.locator(".game")).toHaveAttribute("data-can-move", "false");
  await server.start();
  await play(page, "G7");
  await expectTitle(page, /White/);

  await page.getByRole("link", { name: "Player" }).click();
  await press(page, "Sign out: This device");
  await expect(page.getByRole("dialog")).toContainText("no recovery code");
  await button(page.getByRole("dialog"), "Sign out").click();
  await expect(page.getByText("This device has been signed out.")).toBeVisible();
  await server.stop();
  await page.goto(`/game/${slow.id}`);
  await expect(page.getByRole("heading", { name: "The game could not be opened" })).toBeVisible();
  expect(await snapshotsOf(page)).toBe("");
});

test("a new release waits until the reader leaves the page", async ({ page, server }, { outputDir }) => {
  await openGame(page, await server.createGame({ board: "7" }));
  await awaitWorker(page);
  await showPanel(page, "Chat");
  await page.getByRole("textbox", { name: "Message" }).fill("Half a thou");

  const textOf = async (path: string) => (await fetch(server.url + path)).text();
  mkdirSync(outputDir, { recursive: true });
  // The scripts are the same, so the worker has no need to fetch them.
  writeFileSync(`${outputDir}/index.html`, (await textOf("/")).replace("<body>", '<body class="upgraded">'));
  writeFileSync(`${outputDir}/sw.js`, (await textOf("/sw.js")).replace(/(?<="revision":")\w+/, "upgraded"));
  const client = server.client;
  server.client = outputDir;
  await server.restart();
  server.client = client;
  await page.evaluate(async () => {
    const change = new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", done));
    document.dispatchEvent(new Event("visibilitychange"));
    await change;
  });
  await expect(page.getByRole("textbox", { name: "Message" })).toBeFocused();
  await expect(page.locator("body")).not.toHaveClass("upgraded");

  await page.getByRole("link", { name: "Games", exact: true }).click();
  await expect(page.locator("body")).toHaveClass("upgraded");
  await rowsUnder(page, "Your turn").getByRole("link").click();
  await showPanel(page, "Chat");
  await expect(page.getByRole("textbox", { name: "Message" })).toHaveValue("Half a thou");
  await server.stop();
});
