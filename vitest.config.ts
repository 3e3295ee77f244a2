import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.{ts,tsx}"],
    globalSetup: "test/support/build.ts",
    setupFiles: "test/support/seed.ts",
    // Only a guard against hangs: speed is measured by `npm run bench`.
    testTimeout: 120_000,
  },
});
