import { readDraft } from '../../../../model/taxi/editor/readDraft';
import { draftOfBuiltIn, starterFiles, TEMPLATE } from '../../../../model/taxi/editor/starters';
import { Survey } from '../../../../model/taxi/editor/Survey';
import { ROUTES } from '../../../../model/taxi/shipped';
import { routePicture } from '../../../../view/taxi/editor/routePicture';
import type { LevelKit } from '../../../workshop/LevelKit';
import { RouteEditor } from './RouteEditor';

export const routeKit: LevelKit = {
  noun: 'Route',
  starters: [
    { name: 'Quiet Street', files: () => starterFiles(TEMPLATE) },
    ...ROUTES.map((route) => ({ name: route.name, files: () => starterFiles(draftOfBuiltIn(route)) })),
  ],
  pictureOf: async (source) => routePicture(new Survey((await readDraft(source)).draft)),
  edit: (context, desk, exits) => RouteEditor.onDesk(context, exits, desk),
};
