import js from "@eslint/js";
import globals from "globals";

const SAFARI = "Safari 15 lacks this.";

// The same modules as in tsconfig.json. The scripts of the offline pages share one scope instead.
export default [
  { ignores: ["*", "!scatterkit/", "scatterkit/{printing,reports}/"] },
  {
    files: ["scatterkit/{base,desk}/web/*.js"],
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
