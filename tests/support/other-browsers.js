// Firefox and WebKit as the system ships them, which Playwright cannot drive.
// Each gives `open(url)`, `click(selector)`, `run(expression)` and `quit()`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { onPath } from "./browsers.js";

export const firefox = {
  program: onPath("firefox-esr", "firefox"),
  async start() {
    const browser = await puppeteer.launch({ browser: "firefox", executablePath: this.program });
    const page = await browser.newPage();
    return {
      open: (url) => page.goto(url),
      click: (selector) => page.click(selector),
      run: (expression) => page.evaluate(expression),
      quit: () => browser.close(),
    };
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export const webkit = {
  program: onPath("Xvfb") && onPath("WebKitWebDriver"),
  async start() {
    const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x800x24"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    const [[display], port] = await Promise.all([once(screen.stdout, "data"), freePort()]);
    const env = { ...process.env, DISPLAY: `:${String(display).trim()}` };
    const driver = spawn(this.program, [`--port=${port}`], { env, stdio: "ignore" });
    const stop = () => [driver, screen].map((child) => child.kill());
    const ask = async (path, body, method = "POST") => {
      const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
      return value;
    };
    try {
      for (let tries = 0; tries < 100 && !(await ask("/status", undefined, "GET").catch(() => null)); tries++)
        await pause(100);
      const session = `/session/${(await ask("/session", { capabilities: {} })).sessionId}`;
      return {
        open: (url) => ask(`${session}/url`, { url }),
        async click(value) {
          const [element] = Object.values(await ask(`${session}/element`, { using: "css selector", value }));
          await ask(`${session}/element/${element}/click`, {});
        },
        run: (expression) => ask(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
        quit: () => ask(session, undefined, "DELETE").finally(stop),
      };
    } catch (error) {
      stop();
      throw error;
    }
  },
};
