import type { Rect } from '../../model/core/geometry';
import type { Painter, TextStyle } from './Painter';
import type { Widget, WidgetElement } from './Widget';

interface LabelOptions extends TextStyle {
  readonly tag?: 'h1' | 'h2' | 'p';
  readonly wrap?: boolean;
  readonly attributes?: Readonly<Record<string, string>>;
}

export class Label implements Widget {
  readonly element: WidgetElement;

  constructor(
    readonly area: Rect,
    private readonly text: string,
    private readonly options: LabelOptions,
  ) {
    const { tag = 'p', attributes } = options;
    this.element = { key: `${tag} ${area.x},${area.y} ${attributes?.role ?? ''}`, tag, text, attributes };
  }

  paint(painter: Painter): void {
    if (this.options.wrap === true) painter.paragraph(this.text, this.area, this.options);
    else painter.line(this.text, this.area, this.options);
  }
}
