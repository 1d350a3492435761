// Shows what `flappy worksheet` prints, under a bar that chooses the sheet and is left off the paper.

/** @param {string} html @param {import("./link.js").Link} link @param {boolean} isKey */
export function showWorksheet(html, link, isKey) {
    const template = /** @type {HTMLTemplateElement} */ (document.getElementById("worksheet-bar"));
    const sheet = new DOMParser().parseFromString(html, "text/html");
    document.head.querySelectorAll("style, title, [name=viewport]").forEach((old) => old.remove());
    document.head.append(...sheet.head.children);
    document.body.replaceChildren(template.content, ...sheet.body.children);
    document.body.className = sheet.body.className;

    const form = document.forms[0];
    const seed = new Map(link.ours).get("seed") ?? "1";
    form.seed.value = seed;
    form.key.checked = isKey;
    // A sandboxed frame may not submit a form.
    const show = (hash = "") => form.reportValidity() &&
        location.assign(`?worksheet&seed=${form.seed.value}${form.key.checked ? "&key" : ""}${hash}`);
    form.key.addEventListener("change", () => show());
    form.show.addEventListener("click", (/** @type {Event} */ event) => {
        event.preventDefault();
        show();
    });
    form.paper.addEventListener("click", () => (form.seed.value === seed ? print() : show("#print")));
    if (location.hash === "#print") {
        history.replaceState(null, "", location.search); // so that a reload does not print again
        print();
    }
}
