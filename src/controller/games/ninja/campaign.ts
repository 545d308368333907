import { Campaign } from '../../../model/ninja/Campaign';

const FOLDER = '../../../../assets/maps';
const texts = import.meta.glob<string>('../../../../assets/maps/*.txt', {
  eager: true,
  query: '?raw',
  import: 'default',
});

export const campaign = new Campaign((id) => texts[`${FOLDER}/${id}.txt`] ?? '');
