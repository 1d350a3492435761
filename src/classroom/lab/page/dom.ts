// Text is only ever put into the page as text: nothing here takes markup.

type Attributes = Record<string, string | number>;
export type Child = Node | string | false | null | undefined;

export function byId<Type extends Element>(id: string, type: new () => Type): Type {
    const found = document.getElementById(id);
    if (!(found instanceof type)) {
        throw new Error(`the page has no ${type.name} called ${id}`);
    }
    return found;
}

export const element = (id: string) => byId(id, HTMLElement);

export function onClick(id: string, action: () => unknown): void {
    element(id).addEventListener("click", () => void action());
}

/** Replaces what is in `parent`. A child that is missing is left out. */
export function fill<Parent extends Element>(parent: Parent, ...children: Child[]): Parent {
    parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
    return parent;
}

function made<Type extends Element>(node: Type, attributes: Attributes, children: Child[]): Type {
    for (const [name, value] of Object.entries(attributes)) {
        node.setAttribute(name, String(value));
    }
    return fill(node, ...children);
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    attributes: Attributes,
    ...children: Child[]
): HTMLElementTagNameMap[Tag] {
    return made(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes, ...children: Child[]): SVGElement {
    return made(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(attributes: Attributes, action: () => unknown, ...children: Child[]) {
    const node = html("button", { type: "button", ...attributes }, ...children);
    node.addEventListener("click", () => void action());
    return node;
}

/** The checker and the handouts put code between backticks. */
export function prose(text: string): Child[] {
    return text.split(/`([^`]+)`/).map((part, i) => (i % 2 ? html("code", {}, part) : part));
}
