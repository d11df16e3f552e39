export { openLists } from './list-store.js';
export { Lists } from './lists.js';
export { ListsModule } from './lists.module.js';
