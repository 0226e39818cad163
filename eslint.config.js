import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["docs/examples/**", "server/web/**"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**", "docs/gallery/**"], languageOptions: { globals: globals.node } },
];
