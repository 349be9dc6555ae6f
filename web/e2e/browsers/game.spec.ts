// One whole game in each browser that is not Chromium. The browser has White, and Black acts through the API.

import type { ActionRequest, State } from "../../src/api/types";
import { expect, test } from "../harness";
import { launchFirefox } from "./firefox";
import { Player } from "./Player";
import type { RemoteBrowser } from "./remote";
import { launchWebKit } from "./webkit";

let launched: RemoteBrowser | undefined;

// Unlike a `finally`, this runs after a timeout too.
test.afterEach(async () => {
  await launched?.close();
  launched = undefined;
});

for (const [name, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  test(`a whole game of Bid Go in ${name}, from the invitation to the result`, async ({ server }) => {
    const game = await server.createGame({ rules: "bid", board: "5", seats: [{ color: "white", kind: "invited" }] });
    const black = async (action: ActionRequest) => {
      await expect.poll(async () => (await server.api<State>(`/games/${game.id}`)).to_act).toContain("black");
      await server.act(game.id, game.seats[0]?.token, action);
    };
    const browser = (launched = await launch());
    const white = new Player(browser);
    await browser.open(game.seats[1]?.invitation?.url ?? "");
    await white.press("Join the game");
    await black({ do: "bid", amount: "3" });
    await white.bid("6");
    await white.sees("you must play a stone");
    for (const row of [1, 2, 3, 4, 5]) {
      await white.clickPoint(`C${row}`);
      await black({ do: "play", point: `B${row}` });
      await white.seesStone(`B${row}`, "black");
    }
    await white.clickPoint("A1");
    await white.seesStone("A1", "white");
    await black({ do: "play", point: "A2" });
    await white.seesStone("A1", "none");

    // The seat outlasts a reload.
    await browser.open(`${server.url}/game/${game.id}`);
    await white.press("Pass (+4.5)");
    await black({ do: "play", point: "E3" });
    await white.seesStone("E3", "black");
    await white.press("Pass (+4.5)");
    await black({ do: "pass" });
    await white.sees("A pass now stops the round.");
    await white.press("Pass (+4.5)");
    await white.sees("White’s second pass stopped the round.");

    await white.bid("-1");
    await black({ do: "bid", amount: "0" });
    await black({ do: "pass" });
    await white.press("Pass (−0.5)");
    await black({ do: "pass" });

    await white.sees("Accept: White wins by 10.5");
    await white.clickPoint("E3");
    await white.sees("Accept: Black wins by");
    await white.clickPoint("E3");
    await white.press("Accept: White wins by 10.5");
    await black({ do: "accept", dead: ["E3"] });
    await white.sees("Rematch");
    expect((await server.api<State>(`/games/${game.id}`)).result).toBe("W+10.5");
  });
}
