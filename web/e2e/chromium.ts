import type { BrowserContextOptions, LaunchOptions } from "@playwright/test";
import { findProgram } from "./programs";

/** The headless shell is Chromium without its windows and menus, which makes each new page much cheaper. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

export const DESKTOP = { viewport: { width: 1280, height: 800 } } satisfies BrowserContextOptions;

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
} satisfies BrowserContextOptions;

/** A test's page lives for a few seconds, which does not repay optimising its scripts or giving it more processes. */
export const SHORT_VISIT_FLAGS = [
  "--js-flags=--no-maglev --no-turbofan --single-threaded",
  "--enable-features=NetworkServiceInProcess2",
  "--disable-audio-output",
];

/** The Chromium that `CHROMIUM` names, or else the one on the PATH, kept from calling home. */
export function launchOptions(flags: string[] = []): LaunchOptions {
  const executablePath = process.env.CHROMIUM ?? findProgram(...NAMES);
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
      ...flags,
    ],
  };
}
