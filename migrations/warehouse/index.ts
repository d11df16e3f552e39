import { events } from './001-events.js';
import { decisionLog } from './002-decision-log.js';
import { botsAndPlaceholders } from './003-bots-and-placeholders.js';
import { profilesAndTables } from './004-profiles-and-tables.js';
import { queryLog } from './005-query-log.js';

/** A warehouse's version is the number of these that it has run, so a released one never changes or moves. */
export const warehouseMigrations: readonly string[] = [
  events,
  decisionLog,
  botsAndPlaceholders,
  profilesAndTables,
  queryLog,
];
