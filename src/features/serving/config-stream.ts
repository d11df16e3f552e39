import type { ServerResponse } from 'node:http';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { bearerToken, KeyRing, requireServerKey } from '../team/index.js';
import { routeOptions } from './app-request.js';
import { Snapshots } from './snapshots.js';

const HEARTBEAT_MS = 15_000;

interface Listener {
  response: ServerResponse;
  secret: string;
  /** Of the configuration that it has. */
  etag: string | string[] | undefined;
}

/** Sends the configuration as server-sent events: at once, and whenever it changes. */
@Injectable()
export class ConfigStream implements OnModuleInit {
  private readonly listeners = new Set<Listener>();

  constructor(
    private readonly host: HttpAdapterHost,
    private readonly keys: KeyRing,
    private readonly snapshots: Snapshots,
  ) {}

  onModuleInit(): void {
    const fastify = this.host.httpAdapter.getInstance<FastifyInstance>();
    fastify.get('/v1/stream', { ...routeOptions, exposeHeadRoute: false }, (request, reply) =>
      this.open(request, reply),
    );
    this.snapshots.on('replaced', () => this.listeners.forEach((listener) => this.update(listener)));
    const heartbeat = setInterval(
      () => this.listeners.forEach((listener) => this.update(listener, true)),
      HEARTBEAT_MS,
    ).unref();
    fastify.addHook('preClose', (done) => {
      clearInterval(heartbeat);
      this.listeners.forEach((listener) => this.end(listener));
      done();
    });
  }

  private open({ headers }: FastifyRequest, reply: FastifyReply): void {
    const secret = bearerToken(headers.authorization);
    requireServerKey(this.keys.require(secret), 'follow the configuration');
    const response = reply.hijack().raw;
    const listener = { response, secret: secret!, etag: headers['last-event-id'] };
    // The last header stops nginx from holding events back.
    response.writeHead(200, {
      'content-type': 'text/event-stream',
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    });
    response.on('drain', () => this.update(listener)).on('close', () => this.listeners.delete(listener));
    this.listeners.add(listener);
    this.update(listener, true);
  }

  /** One that reads slowly skips to the newest configuration, so that nothing piles up for it. */
  private update(listener: Listener, isBeat = false): void {
    const { response, secret } = listener;
    const grant = this.keys.find(secret);
    if (!grant) return this.end(listener);
    if (response.writableNeedDrain) return;
    const { json, etag } = this.snapshots.of(grant.environmentId).config();
    if (listener.etag !== etag) {
      listener.etag = etag;
      for (const part of [`event: config\nid: ${etag}\ndata: `, json, '\n\n']) response.write(part);
    } else if (isBeat) response.write('event: heartbeat\ndata: {}\n\n');
  }

  private end(listener: Listener): void {
    this.listeners.delete(listener);
    listener.response.end().socket?.destroySoon();
  }
}
