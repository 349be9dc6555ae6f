import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { Builder } from "selenium-webdriver";
import { DESKTOP } from "../chromium";
import { type RemoteBrowser, requireProgram } from "./remote";

/** The driver does not print the port that it was given, so the system is asked. */
async function addressOf(pid: number | undefined, ss: string): Promise<string> {
  const find = () =>
    new RegExp(`(127\\.0\\.0\\.1:\\d+) .*pid=${String(pid)},`).exec(execFileSync(ss, ["-Hltnp"]).toString())?.[1];
  await expect.poll(find, "the address of WebKitWebDriver").toBeDefined();
  return `http://${String(find())}`;
}

/** WebKitGTK, over WebDriver. It has no headless mode, and so gets a screen of its own. */
export async function launchWebKit(): Promise<RemoteBrowser> {
  const program = requireProgram("webkit2gtk-driver", "WebKitWebDriver");
  const [xvfb, ss] = [requireProgram("xvfb", "Xvfb"), requireProgram("iproute2", "ss")];
  const screen = spawn(xvfb, ["-displayfd", "1", "-screen", "0", "1400x1000x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = (await once(screen.stdout, "data")) as [Buffer];
  // Without a graphics card, compositing would only cost time.
  const env = {
    ...process.env,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    GDK_BACKEND: "x11",
    DISPLAY: `:${display.toString().trim()}`,
  };
  const service = spawn(program, ["--host=127.0.0.1", "--port=0"], { env, stdio: "ignore", detached: true });
  const stop = () => {
    // The browser is in the driver's process group. Asking it to quit would wait for any command that hangs.
    if (service.pid !== undefined && service.exitCode === null) process.kill(-service.pid);
    screen.kill();
  };
  try {
    const builder = new Builder().disableEnvironmentOverrides().usingServer(await addressOf(service.pid, ss));
    const driver = await builder.withCapabilities({ browserName: "MiniBrowser" }).build();
    await driver.manage().window().setRect(DESKTOP.viewport);
    return {
      open: (url) => driver.get(url),
      evaluate: (script, argument) => driver.executeScript(script, argument),
      click: ({ x, y }) =>
        driver
          .actions()
          .move({ x: Math.round(x), y: Math.round(y), duration: 0 })
          .click()
          .perform(),
      type: (text) => driver.actions().sendKeys(text).perform(),
      close: stop,
    };
  } catch (error) {
    stop();
    throw error;
  }
}
