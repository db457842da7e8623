// Holds the scripts to package.json's browserslist, and nothing else: Biome is the linter.
// tsconfig.json's `lib` keeps out the built-ins of JavaScript that are newer than those browsers.
import compat from "eslint-plugin-compat";

export default [
  compat.configs["flat/recommended"],
  {
    languageOptions: { ecmaVersion: 2023 },
    rules: {
      // What Safari 16 lacks and the plugin does not know.
      "no-restricted-syntax": ["error", "StaticBlock"],
      "no-restricted-properties": [
        "error",
        { object: "AbortSignal", property: "any" },
        { object: "URL", property: "canParse" },
        { property: "startViewTransition" },
        { property: "showPopover" },
        { property: "checkVisibility" },
      ],
    },
  },
];
