import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AccessGuard } from './access.guard.js';
import { Accounts } from './accounts.js';
import { AuditLog } from './audit-log.js';
import { AuditController } from './audit.controller.js';
import { Changes } from './changes.js';
import { KeyRing } from './key-ring.js';
import { KeysController } from './keys.controller.js';
import { Keys } from './keys.js';
import { ProjectsController } from './projects.controller.js';
import { Projects } from './projects.js';
import { SessionController } from './session.controller.js';
import { TokensController } from './tokens.controller.js';
import { Tokens } from './tokens.js';

@Module({
  controllers: [SessionController, TokensController, ProjectsController, KeysController, AuditController],
  providers: [
    Accounts,
    AuditLog,
    Changes,
    KeyRing,
    Keys,
    Projects,
    Tokens,
    { provide: APP_GUARD, useClass: AccessGuard },
  ],
  exports: [Changes, KeyRing, Projects],
})
export class TeamModule {}
