import { type BrowserContext, type BrowserContextOptions, type Page, test as base, expect } from "@playwright/test";
import { Server } from "./server";

export { expectAccessible } from "./accessibility";
export { DESKTOP, PHONE } from "./chromium";
export { openGame } from "./openGame";
export { expect };

interface Fixtures {
  /** What has gone wrong in any browser of the test. The test fails unless it ends empty. */
  faults: string[];
  /** A page in another browser, which shares nothing with `page`. */
  newDevice: (options?: BrowserContextOptions) => Promise<Page>;
}

/** Chromium logs each refusal and lost connection as an error, though they are part of normal play. */
const isRoutine = (text: string, url: string) =>
  (text.startsWith("Failed to load resource") && /\/api\/|\/favicon\.ico$/.test(url)) ||
  text.startsWith("WebSocket connection to");

/** Chromium reports a breach of the content security policy as a console error. */
function watch(context: BrowserContext, server: Server, faults: string[]): void {
  const checkHost = (url: string) => {
    const isRemote = /^(http|ws)/.test(url) && new URL(url).host !== new URL(server.url).host;
    if (isRemote) faults.push(`a request to another host: ${url}`);
  };
  context.on("request", (request) => checkHost(request.url()));
  context.on("page", (page) => page.on("websocket", (socket) => checkHost(socket.url())));
  context.on("weberror", (error) => faults.push(`uncaught: ${error.error().stack ?? error.error().message}`));
  context.on("console", (message) => {
    const { url } = message.location();
    if (message.type() === "error" && !isRoutine(message.text(), url)) faults.push(`${message.text()} (${url})`);
  });
}

export const test = base.extend<Fixtures, { server: Server }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures needed from this pattern
    async ({}, use) => {
      const server = new Server();
      try {
        await use(await server.start());
      } finally {
        await server.dispose();
      }
    },
    { scope: "worker" },
  ],
  baseURL: async ({ server }, use) => {
    if (!server.isRunning) await server.start();
    await use(server.url);
  },
  // eslint-disable-next-line no-empty-pattern -- as above
  faults: async ({}, use) => {
    const faults: string[] = [];
    await use(faults);
    expect(faults).toEqual([]);
  },
  context: async ({ context, server, faults }, use) => {
    watch(context, server, faults);
    await use(context);
  },
  newDevice: async ({ browser, server, faults }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL: server.url, ...options });
      contexts.push(context);
      watch(context, server, faults);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
});
