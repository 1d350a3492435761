import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
    js.configs.recommended,
    { rules: { curly: "error", eqeqeq: "error", "prefer-const": "error" } },
    {
        files: ["**/*.ts"],
        extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
        languageOptions: { parserOptions: { projectService: true } },
        rules: {
            "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
        },
    },
    { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
    { files: ["**/*.js", "tests/ports/*"], languageOptions: { globals: globals.browser } },
    {
        // The handouts' functions are called by the checker, and their parameters are not used yet.
        files: ["assets/exercises/*.js"],
        languageOptions: { globals: { TODO: "readonly" } },
        rules: { "no-unused-vars": "off" },
    },
);
