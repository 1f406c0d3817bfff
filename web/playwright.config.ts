import { defineConfig } from "@playwright/test";

const PORT = 41730;

export default defineConfig({
  testDir: "tests",
  reporter: "list",
  // Generous, for a busy machine.
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: `http://localhost:${PORT}`,
    // scripts/test-web sets this to the Chromium on PATH.
    launchOptions: { executablePath: process.env.CHROMIUM, args: ["--disable-gpu"] },
  },
  webServer: { command: `npx vite preview --port ${PORT} --strictPort`, port: PORT },
});
