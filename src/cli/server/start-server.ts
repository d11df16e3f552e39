import 'reflect-metadata';
import { maxHeaderSize } from 'node:http';
import type { AddressInfo } from 'node:net';
import fastifyCookie from '@fastify/cookie';
import { StandardSchemaValidationPipe } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { SwaggerModule } from '@nestjs/swagger';
import { Refusal } from '../../core/refusal.js';
import { invalidInput } from '../../core/validate.js';
import { Accounts } from '../../features/team/index.js';
import { lockDataFolder } from '../../infra/config/data-folder.js';
import type { Settings } from '../../infra/config/settings.js';
import { DatabaseLink } from '../../infra/database/database-link.js';
import { serveDashboard } from '../../infra/http/dashboard.js';
import { refuseFraming } from '../../infra/http/framing.js';
import { serveHealth } from '../../infra/http/health.js';
import { API_PREFIX, describeApi } from '../../infra/http/openapi.js';
import { ProblemFilter } from '../../infra/http/problem.js';
import { refuseUnmarkedRoutes } from '../../infra/http/route-access.js';
import { JsonLogger } from '../../infra/telemetry/logger.js';
import { AppModule } from './app.module.js';

export interface Server {
  url: string;
  /** The one-time link that creates the owner, while there is none. */
  setupUrl: string | null;
  close(): Promise<void>;
}

const MANAGEMENT_BODY_LIMIT = 8 * 2 ** 20;
const UPLOAD_MS = 15 * 60_000;
const DRAIN_MS = 10_000;

export async function startServer(settings: Settings): Promise<Server> {
  const unlock = lockDataFolder(settings.dataFolder);
  const app = await createApp(settings);
  const link = app.get(DatabaseLink);
  const http = app.getHttpServer();
  const close = async (): Promise<void> => {
    const deadline = setTimeout(() => http.closeAllConnections(), DRAIN_MS);
    await app.getHttpAdapter().getInstance().close();
    clearTimeout(deadline);
    await link.stopWatching();
    await app.close();
    unlock();
  };

  await app.init();
  await app.listen(settings.port, settings.host).catch(async (error: Error) => {
    await close();
    throw new Refusal('unavailable', 'cannot-listen', `${error.message}. Choose another --port or --host.`);
  });

  const { address, port } = http.address() as AddressInfo;
  const host = ['0.0.0.0', '::'].includes(address)
    ? 'localhost'
    : address.includes(':')
      ? `[${address}]`
      : address;
  const url = settings.publicUrl?.replace(/\/$/, '') ?? `http://${host}:${port}`;
  const setupToken = link.isOnSavedCopy ? null : await app.get(Accounts).beginSetup();
  void link.watch();
  return { url, setupUrl: setupToken && `${url}/setup#${setupToken}`, close };
}

async function createApp(settings: Settings): Promise<NestFastifyApplication> {
  const adapter = new FastifyAdapter({
    bodyLimit: MANAGEMENT_BODY_LIMIT,
    requestTimeout: UPLOAD_MS,
    routerOptions: { maxParamLength: maxHeaderSize },
  });
  const fastify = adapter.getInstance();
  refuseUnmarkedRoutes(fastify);
  refuseFraming(fastify);

  const app = await NestFactory.create<NestFastifyApplication>(AppModule.with(settings), adapter, {
    logger: new JsonLogger(settings.logLevel),
    abortOnError: false,
  });
  app.setGlobalPrefix(API_PREFIX);
  app.useGlobalFilters(new ProblemFilter(app.get(DatabaseLink)));
  app.useGlobalPipes(new StandardSchemaValidationPipe({ exceptionFactory: invalidInput }));
  SwaggerModule.setup('api/docs', app, () => describeApi(app), { customSiteTitle: 'Liftgate API' });
  // Without its hook, which would run for decisions and events too.
  await fastify.register(fastifyCookie, { hook: false });
  fastify.register(serveDashboard);
  serveHealth(fastify, app.get(DatabaseLink));
  return app;
}
