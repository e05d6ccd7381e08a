import { defineConfig } from "@playwright/test";
import { chromiumOptions, PHONE } from "./tests/support/browsers.js";

export default defineConfig({
  testDir: "tests",
  forbidOnly: true,
  fullyParallel: true,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: { ...PHONE, launchOptions: chromiumOptions, serviceWorkers: "block", actionTimeout: 10_000 },
});
