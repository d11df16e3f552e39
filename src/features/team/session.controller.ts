import { Body, Controller, Delete, Get, Post, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Settings } from '../../infra/config/settings.js';
import { Returns } from '../../infra/http/returns.js';
import type { Actor } from './access.js';
import { Accounts } from './accounts.js';
import { CurrentActor, Open } from './route-decorators.js';
import { readSession, writeSession } from './session-cookie.js';
import {
  type Session,
  sessionSchema,
  type Setup,
  setupSchema,
  type SignIn,
  signInSchema,
} from './team.schemas.js';

@Controller()
export class SessionController {
  private readonly secure: boolean;

  constructor(
    private readonly accounts: Accounts,
    settings: Settings,
  ) {
    this.secure = settings.publicUrl?.startsWith('https:') ?? false;
  }

  @Post('setup')
  @Open()
  @Returns('Create the owner with the one-time link, and sign in')
  async setUp(
    @Body({ schema: setupSchema }) body: Setup,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<void> {
    writeSession(reply, await this.accounts.createOwner(body), this.secure);
  }

  @Get('session')
  @Open()
  @Returns('Who is calling', sessionSchema)
  async get(@CurrentActor() actor: Actor | undefined): Promise<Session> {
    return {
      hasOwner: await this.accounts.hasOwner(),
      actor: actor ? { name: actor.name, role: actor.role } : null,
    };
  }

  @Post('session')
  @Open()
  @Returns('Sign in')
  async signIn(
    @Body({ schema: signInSchema }) body: SignIn,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<void> {
    writeSession(reply, await this.accounts.signIn(body), this.secure);
  }

  @Delete('session')
  @Open()
  @Returns('Sign out')
  async signOut(
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<void> {
    await this.accounts.signOut(readSession(request) ?? '');
    writeSession(reply, '', this.secure);
  }
}
