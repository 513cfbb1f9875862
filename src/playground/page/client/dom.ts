export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

/** Makes an element. Strings become text nodes, so nothing given here is ever read as markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? '' : `${value}`);
  }
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** One of the elements that index.html declares. */
export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`The page has no ${kind.name} #${id}.`);
  return element;
}

export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/** Makes `old` look like `fresh`. The nodes that match stay, and with them the focus and a click under way. */
export function morph(old: ChildNode, fresh: ChildNode): void {
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof HTMLElement && fresh instanceof HTMLElement) || old.tagName !== fresh.tagName) {
    old.replaceWith(fresh);
    return;
  }
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  // The content security policy forbids setting styles as an attribute.
  for (const { name, value } of fresh.attributes) {
    if (name === 'style') old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  const oldChildren = [...old.childNodes];
  const freshChildren = [...fresh.childNodes];
  for (const surplus of oldChildren.slice(freshChildren.length)) surplus.remove();
  for (const [index, child] of freshChildren.entries()) {
    const counterpart = oldChildren[index];
    if (counterpart) morph(counterpart, child);
    else old.append(child);
  }
}
