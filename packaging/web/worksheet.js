// Shows what `flappy worksheet` prints, under a bar that chooses the sheet and is left off the paper.

/** @param {string} html @param {import("./link.js").Link} link @param {boolean} isKey */
export function showWorksheet(html, link, isKey) {
    const template = /** @type {HTMLTemplateElement} */ (document.getElementById("worksheet-bar"));
    const sheet = new DOMParser().parseFromString(html, "text/html");
    document.head.querySelectorAll("style, title, [name=viewport]").forEach((old) => old.remove());
    document.head.append(...sheet.head.children);
    document.body.replaceChildren(template.content, ...sheet.body.children);

    const form = document.forms[0];
    form.seed.value = new Map(link.ours).get("seed") ?? "1";
    form.key.checked = isKey;
    form.key.addEventListener("change", () => form.requestSubmit());
    form.paper.addEventListener("click", () => print());
}
