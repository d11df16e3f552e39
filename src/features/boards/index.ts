export { boardEntities } from './boards.entities.js';
export { Boards } from './boards.js';
export { BoardsModule } from './boards.module.js';
export type { BoardView } from './boards.schemas.js';
export type { CreatedLink, LinkView } from './links/links.schemas.js';
