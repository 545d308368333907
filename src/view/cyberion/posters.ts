export { drawBackdrop } from './posters/backdrop';
export { drawCard } from './posters/card';
export { helpTopics } from './posters/helpTopics';
