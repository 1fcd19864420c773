import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/"] },
  js.configs.recommended,
  // These become one classic script, and the type checker finds their undefined names.
  { files: ["web/**/*.js"], languageOptions: { sourceType: "script" }, rules: { "no-undef": "off" } },
  { files: ["**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  // A played test waits on the screen's state, or on the music.
  {
    files: ["tests/played/*.test.mjs"],
    rules: {
      "no-restricted-imports": ["error", "node:timers/promises"],
      "no-restricted-globals": ["error", "setTimeout"],
      "no-restricted-properties": ["error", { property: "waitForTimeout" }],
    },
  },
];
