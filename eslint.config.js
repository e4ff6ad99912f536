import js from "@eslint/js";
import globals from "globals";
import { readFileSync } from "node:fs";

const SAFARI = "Safari 15 lacks this.";

// tsconfig.json lists the modules. The other scripts of the offline pages share one scope.
const { include } = JSON.parse(readFileSync(new URL("tsconfig.json", import.meta.url), "utf8"));

export default [
  { ignores: ["*", "!scatterkit/"] },
  {
    files: include,
    languageOptions: { ecmaVersion: 2022, sourceType: "module", globals: globals.browser },
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: ["error", "smart"],
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        { object: "AbortSignal", property: "timeout", message: SAFARI },
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "Literal[regex.pattern=/\\(\\?<[=!]/]", message: `Lookbehind: ${SAFARI}` },
      ],
    },
  },
];
