import { element, onClick } from "./dom";
import { load, save } from "./storage";

export const currentTheme = () => document.documentElement.dataset.theme ?? "light";

function apply(isDark: boolean): void {
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
    element("theme").setAttribute("aria-pressed", String(isDark));
}

/** It follows the system's until one is chosen. */
export function setUpTheme(): void {
    const chosen = load("theme");
    apply(chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
    onClick("theme", () => {
        apply(currentTheme() !== "dark");
        save("theme", currentTheme());
    });
}
