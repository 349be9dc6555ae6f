import { launch } from "puppeteer-core";
import { DESKTOP } from "../chromium";
import { type RemoteBrowser, requireProgram } from "./remote";

/** The system's own Firefox, over WebDriver BiDi. Playwright would need a patched one. */
export async function launchFirefox(): Promise<RemoteBrowser> {
  const executablePath = requireProgram("firefox-esr", "firefox-esr", "firefox");
  const browser = await launch({ browser: "firefox", executablePath, defaultViewport: DESKTOP.viewport });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    evaluate: (script, argument) => page.evaluate(script, argument),
    click: ({ x, y }) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}
