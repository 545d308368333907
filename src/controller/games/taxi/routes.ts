import { builtInRoutes } from '../../../model/taxi/routes/builtInRoutes';

const FOLDER = '../../../../assets/routes';
const files = import.meta.glob<string>('../../../../assets/routes/*/*.csv', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const ROUTES = builtInRoutes((path) => files[`${FOLDER}/${path}`] ?? '');
