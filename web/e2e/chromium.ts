import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { BrowserContextOptions, LaunchOptions } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

export const DESKTOP = { viewport: { width: 1280, height: 800 } } satisfies BrowserContextOptions;

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
} satisfies BrowserContextOptions;

/** The Chromium that `CHROMIUM` names, or else the one on the PATH, kept from calling home. */
export function launchOptions(): LaunchOptions {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (executablePath === undefined) throw new Error("no Chromium is on the PATH: install one, or set CHROMIUM");
  return {
    executablePath,
    args: [
      "--disable-gpu",
      // WebGL without a graphics card.
      "--enable-unsafe-swiftshader",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  };
}
