// Run from the project's root, so that it reaches the tests and the benchmark too.
import js from "@eslint/js";
import globals from "globals";
import { fileURLToPath } from "node:url";
import typescript from "typescript-eslint";

export default typescript.config(
    js.configs.recommended,
    {
        files: ["**/*.ts"],
        extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
        languageOptions: {
            parserOptions: {
                projectService: true,
                tsconfigRootDir: fileURLToPath(new URL(".", import.meta.url)),
            },
        },
        rules: {
            "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
        },
    },
    { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
    { files: ["**/glue/*/*.js"], languageOptions: { globals: globals.browser } },
);
