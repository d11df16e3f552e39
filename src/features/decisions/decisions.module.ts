import { Module } from '@nestjs/common';
import { AssignmentsModule } from '../assignments/index.js';
import { ListsModule } from '../lists/index.js';
import { ProfilesModule } from '../profiles/index.js';
import { RulebookModule } from '../rulebook/index.js';
import { TeamModule } from '../team/index.js';
import { DecisionStore } from './decision-store.js';
import { DecisionsController } from './decisions.controller.js';
import { Decisions } from './decisions.js';
import { DraftStore } from './draft-store.js';
import { DraftsController } from './drafts.controller.js';
import { Drafts } from './drafts.js';
import { History } from './history.js';
import { Publisher } from './publisher.js';
import { Reviewer } from './reviewer.js';
import { Schedule } from './schedule.js';
import { WorkbenchController } from './workbench.controller.js';
import { Workbench } from './workbench.js';

@Module({
  imports: [TeamModule, ProfilesModule, ListsModule, AssignmentsModule, RulebookModule],
  controllers: [DecisionsController, DraftsController, WorkbenchController],
  providers: [
    Decisions,
    DecisionStore,
    Drafts,
    DraftStore,
    History,
    Publisher,
    Reviewer,
    Schedule,
    Workbench,
  ],
  exports: [Decisions, DecisionStore, History, Publisher, Workbench],
})
export class DecisionsModule {}
