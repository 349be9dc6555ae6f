// Draws the icons of the installed app. The stones stay inside the circle that a phone's mask never cuts.

import { test } from "@playwright/test";

const ICON = `<svg viewBox="-4 -3.5 40 40" style="position:fixed;inset:0;background:#e2b56e">
  <path d="M-4 11.5h40M-4 21.5h40M11-4v41M21-4v41" stroke="#7a5523" stroke-width="0.6"/>
  <circle cx="21" cy="11.5" r="6.5" fill="#fdfaf3"/>
  <circle cx="11" cy="21.5" r="6.5" fill="#1d1b19"/>
</svg>`;

test("the app's icons", async ({ page }) => {
  await page.setContent(ICON);
  for (const size of [192, 512]) {
    await page.setViewportSize({ width: size, height: size });
    await page.screenshot({ path: `public/icon-${size}.png` });
  }
});
