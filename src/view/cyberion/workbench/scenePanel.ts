// The chosen scene, beside the graph: how it looks, what is in it and where it leads.
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Link, SceneGraph, SceneNode } from '../../../model/cyberion/workbench/SceneGraph';
import { TOOL_PANEL } from '../../screens/workshop/editorFrame';
import { INKS } from '../../theme';
import { Label } from '../../widgets/Label';
import { inset, strip } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import { roleOf } from './paintGraph';
import { stillOf } from './sceneStill';

export const PANEL_INSIDE = inset(TOOL_PANEL, 8);

/** A longer list ends in a count. */
const MOST_NAMES = 4;

export function scenePanel(graph: ReadOnly<SceneGraph>, node: ReadOnly<SceneNode>): Widget[] {
  const { scene, links, creatures, objects } = node;
  const role = roleOf(node, scene === graph.adventure.start);
  const picture = strip(PANEL_INSIDE, 0, (PANEL_INSIDE.width * 9) / 16);
  const facts = [
    ...shortened(links.map(describe), 2 * MOST_NAMES),
    ...(creatures.length === 0 ? [] : [`Meet: ${shortened(creatures, MOST_NAMES).join(', ')}`]),
    ...(objects.length === 0 ? [] : [`Find: ${shortened(objects, MOST_NAMES).join(', ')}`]),
  ];
  return [
    { area: picture, paint: (painter) => painter.picture(stillOf(graph, scene.id), picture) },
    new Label(strip(PANEL_INSIDE, 98, 24), `${scene.id}. ${scene.name}`, {
      size: 17,
      attributes: { role: 'status' },
    }),
    new Label(strip(PANEL_INSIDE, 121, 20), role?.text ?? scene.region, {
      size: 14,
      colour: role?.colour ?? INKS.quiet,
    }),
    new Label(strip(PANEL_INSIDE, 146, 216), facts.join('\n'), { size: 14, colour: INKS.quiet, wrap: true }),
  ];
}

function describe({ direction, to, lock, guard }: ReadOnly<Link>): string {
  const way = direction === null ? 'Go' : direction.charAt(0).toUpperCase();
  const barriers = [...(lock === null ? [] : [lock]), ...(guard === null ? [] : [`guarded by ${guard}`])];
  return `${way}: ${to.name}${barriers.length === 0 ? '' : ` (${barriers.join('; ')})`}`;
}

function shortened(names: readonly string[], most: number): readonly string[] {
  return names.length <= most ? names : [...names.slice(0, most), `and ${names.length - most} more`];
}
