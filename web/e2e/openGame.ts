import type { Page } from "@playwright/test";
import type { Created, CreatedSeat } from "../src/api/types";
import type { GameSecrets } from "../src/device/secrets";

/** Opens a game that was made through the API, on a device that holds these `own` seats and the creator's token. */
export async function openGame(page: Page, game: Created, seats: (CreatedSeat | undefined)[] = game.seats) {
  const secrets: GameSecrets = { tokens: [], host: game.host_token, invitations: [] };
  for (const seat of seats) {
    if (!seat) continue;
    const role = { role: "seat", color: seat.color, player: seat.player } as const;
    if (seat.token !== undefined) secrets.tokens.push({ you: role, token: seat.token });
    if (seat.invitation) secrets.invitations.push({ ...seat.invitation, to: role });
  }
  await page.goto("/healthz");
  const entry = { key: `anygo.game.${game.id}`, value: JSON.stringify(secrets) };
  await page.evaluate(({ key, value }) => localStorage.setItem(key, value), entry);
  await page.goto(`/game/${game.id}`);
}
