import { Module } from '@nestjs/common';
import { CatalogModule } from '../catalog/index.js';
import { ExperimentsModule } from '../experiments/index.js';
import { ExploreModule } from '../explore/index.js';
import { ResultsModule } from '../results/index.js';
import { TeamModule } from '../team/index.js';
import { BoardChecks } from './board-checks.js';
import { BoardsController } from './boards.controller.js';
import { Boards } from './boards.js';
import { LinksController } from './links/links.controller.js';
import { Links } from './links/links.js';
import { SharedController } from './links/shared.controller.js';
import { Sharing } from './links/sharing.js';
import { Courier } from './subscriptions/courier.js';
import { Digests } from './subscriptions/digests.js';
import { SubscriptionsController } from './subscriptions/subscriptions.controller.js';
import { Subscriptions } from './subscriptions/subscriptions.js';
import { TilesController } from './tiles.controller.js';
import { Tiles } from './tiles.js';

@Module({
  imports: [TeamModule, CatalogModule, ExperimentsModule, ResultsModule, ExploreModule],
  controllers: [
    BoardsController,
    TilesController,
    LinksController,
    SharedController,
    SubscriptionsController,
  ],
  providers: [BoardChecks, Boards, Courier, Digests, Links, Sharing, Subscriptions, Tiles],
  exports: [Boards],
})
export class BoardsModule {}
