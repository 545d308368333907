import type { Rect } from '../../model/core/geometry';
import { positionElement } from '../placement';
import type { Widget, WidgetElement } from './Widget';

interface Control {
  readonly element: HTMLElement;
  readonly area: Rect;
  readonly aside: boolean;
}

/** Keeps one real element for each widget. An element lives as long as its key does, and so keeps its focus. */
export class ElementTree {
  private elementsByKey = new Map<string, HTMLElement>();
  private widgetsByElement = new Map<HTMLElement, Widget>();

  constructor(private readonly parent: HTMLElement) {}

  /** Everything that can take the focus, in reading order. */
  get controls(): Control[] {
    return [...this.widgetsByElement]
      .filter(([element]) => element.matches('button, input'))
      .map(([element, { area, aside = false }]) => ({ element, area, aside }));
  }

  elementOf(key: string | undefined): HTMLElement | undefined {
    return key === undefined ? undefined : this.elementsByKey.get(key);
  }

  widgetOf(element: HTMLElement): Widget | undefined {
    return this.widgetsByElement.get(element);
  }

  sync(widgets: readonly Widget[]): void {
    const earlier = this.elementsByKey;
    this.elementsByKey = new Map();
    this.widgetsByElement = new Map();

    for (const widget of widgets) {
      if (widget.element === undefined) continue;
      const { key, tag } = widget.element;
      const element = earlier.get(key) ?? document.createElement(tag);
      describe(element, widget.element);
      positionElement(element, widget.area);
      this.elementsByKey.set(key, element);
      this.widgetsByElement.set(element, widget);
    }

    for (const element of earlier.values()) if (!this.widgetsByElement.has(element)) element.remove();
    [...this.widgetsByElement.keys()].forEach((element, index) => {
      const occupant = this.parent.children.item(index);
      if (occupant !== element) this.parent.insertBefore(element, occupant);
    });
  }
}

function describe(element: HTMLElement, description: WidgetElement): void {
  const { attributes = {}, text } = description;
  element.className = 'widget';
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  // A screen reader would announce an alert again if its text were set again.
  if (text !== undefined && element.textContent !== text) element.textContent = text;
  description.update?.(element);
}
