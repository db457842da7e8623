// Holds the styles to package.json's browserslist and to logical properties: Biome is the linter.

/** Each is written with its prefix, and is harmless where it is not known. */
const PREFIXED = [
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
  "properties.box-orient",
  "properties.line-clamp",
  "properties.user-select",
  "selectors.-moz-range-thumb",
  "selectors.-webkit-slider-thumb",
];

/** Safari has no forced colours, so it has no need of this. */
const UNNEEDED = ["properties.forced-color-adjust"];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [
      true,
      { allow: { features: [...PREFIXED, ...UNNEEDED], prefix: false, partialImplementation: true } },
    ],
    // What Safari 16 lacks and the plugin does not see.
    "function-disallowed-list": [
      ["light-dark"],
      { message: 'Safari 16 has no light-dark(). Use [data-theme="dark"].' },
    ],
    "property-disallowed-list": [
      ["user-select", "/^(margin|padding|border)-(left|right)/"],
      { message: "Write -webkit-user-select, which every browser knows, and inline-start or -end for a side." },
    ],
    // A language may run from right to left.
    "declaration-property-value-disallowed-list": {
      "/^(text-align|float)$/": ["left", "right"],
      "/^(margin|padding)$/": ["/^([^ (]+ ){3}[^ (]+$/"],
    },
    "max-nesting-depth": [
      0,
      { ignoreAtRules: ["media", "supports", "container"], message: "Safari 16 has no nesting." },
    ],
  },
};
