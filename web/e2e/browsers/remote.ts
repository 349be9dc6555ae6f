import { test } from "@playwright/test";
import { findProgram } from "../programs";

/** What a player does with a browser. Firefox and WebKit speak different protocols, and both can do this much. */
export interface RemoteBrowser {
  open(url: string): Promise<unknown>;
  /** Runs a function in the page. It must not use anything outside itself. */
  evaluate<T>(script: (argument: string) => T, argument: string): Promise<T>;
  click(place: { x: number; y: number }): Promise<void>;
  type(text: string): Promise<void>;
  close(): Promise<void> | void;
}

/** The path of a program. Without it the test is skipped, or in CI fails. */
export function requireProgram(debianPackage: string, ...names: string[]): string {
  const path = findProgram(...names);
  if (path !== undefined) return path;
  const cause = `${names.join(" or ")} is not on the PATH (Debian's package is ${debianPackage})`;
  if (!process.env.CI) {
    console.warn(`Skipped "${test.info().title}": ${cause}.`);
    test.skip(true, cause);
  }
  throw new Error(cause);
}
