import { nothing } from 'lit';
import { Directive, type DirectiveParameters, directive, type Part } from 'lit/directive.js';
import { attributeText, type SvgNode } from '../svg/node.ts';

const drawn = new WeakMap<Element, SvgNode>();

/** Changes only what differs, so that the element under a finger survives from frame to frame. */
function patch(existing: Element | undefined, next: SvgNode): Element {
  const element =
    existing?.localName === next.tag
      ? existing
      : document.createElementNS('http://www.w3.org/2000/svg', next.tag);
  const before = drawn.get(element);
  if (before === next) return element;
  for (const name of Object.keys({ ...before?.attributes, ...next.attributes })) {
    const value = next.attributes[name];
    if (value === undefined) element.removeAttribute(name);
    else if (value !== before?.attributes[name]) element.setAttribute(name, attributeText(value));
  }
  if (typeof next.content !== 'string') {
    const children = [...element.children];
    next.content.forEach((child, index) => {
      const old = children[index];
      const patched = patch(old, child);
      if (!old) element.append(patched);
      else if (patched !== old) old.replaceWith(patched);
    });
    for (const extra of children.slice(next.content.length)) extra.remove();
  } else if (next.content !== before?.content) element.textContent = next.content;
  drawn.set(element, next);
  return element;
}

class Picture extends Directive {
  #element: Element | undefined;

  /** Only a server calls this, and it has no DOM to draw in. */
  render(_root: SvgNode, _description?: string): typeof nothing {
    return nothing;
  }

  override update(_part: Part, [root, description]: DirectiveParameters<this>): Element {
    const meaning = description ? { role: 'img', 'aria-label': description } : { 'aria-hidden': 'true' };
    this.#element = patch(this.#element, { ...root, attributes: { ...root.attributes, ...meaning } });
    return this.#element;
  }
}

/** Shows a drawing in a template. Without a description it is decoration. */
export const picture = directive(Picture);
