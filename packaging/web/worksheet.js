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
    // A sandboxed frame may not submit a form.
    const show = () => form.reportValidity() &&
        location.assign(`?worksheet&seed=${form.seed.value}${form.key.checked ? "&key" : ""}`);
    form.key.addEventListener("change", show);
    form.show.addEventListener("click", (/** @type {Event} */ event) => {
        event.preventDefault();
        show();
    });
    form.paper.addEventListener("click", () => print());
}
