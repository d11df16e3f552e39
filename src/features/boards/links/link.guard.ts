import { type CanActivate, createParamDecorator, type ExecutionContext, Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { DataSource } from 'typeorm';
import type { Reader } from '../../../core/board/limits.js';
import type { Viewer } from '../../../core/dataset/viewer.js';
import { Refusal } from '../../../core/refusal.js';
import { bearerToken, type Environment, hashSecret, KeyRing, Projects } from '../../team/index.js';
import { LinkEntity, type LinkRow } from '../boards.entities.js';
import { refuseFilteredResults } from './links.js';
import { attributesOf, expired, splitToken } from './signed-token.js';

/** What a link's token opens, and for whom. */
export interface Pass {
  readonly link: LinkRow;
  readonly environment: Environment;
  readonly reader: Reader;
}

type PassedRequest = FastifyRequest & { pass: Pass };

export const CurrentPass = createParamDecorator(
  (_: undefined, context) => context.switchToHttp().getRequest<PassedRequest>().pass,
);

const invalid = (): Refusal =>
  new Refusal(
    'unauthenticated',
    'link-invalid',
    'This link does not work. It may be incomplete, wrongly signed or revoked.',
  );

/** A token can only fill in what the link leaves open. */
function readerOf(viewer: Viewer | null, attributes: Viewer['attributes'] | undefined): Reader {
  if (!attributes) return { viewer };
  const fixed = Object.keys(attributes).find((name) => viewer && Object.hasOwn(viewer.attributes, name));
  if (viewer && fixed === undefined)
    return { viewer: { ...viewer, attributes: { ...attributes, ...viewer.attributes } }, isAttributed: true };
  const clash = viewer ? `sets "${fixed}" itself` : 'lifts every row filter';
  throw new Refusal(
    'invalid',
    'attribute-fixed',
    `The signed token has attributes, but its link ${clash}. Change one of the two.`,
  );
}

/** Reads the link anew for each request, so that a change or a revocation holds at once. */
@Injectable()
export class LinkGuard implements CanActivate {
  constructor(
    private readonly database: DataSource,
    private readonly projects: Projects,
    private readonly keys: KeyRing,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<PassedRequest>();
    context.switchToHttp().getResponse<FastifyReply>().header('cache-control', 'no-store');
    const { link, attributes } = await this.open(bearerToken(request.headers.authorization) ?? '');
    const { expiresAt } = link.terms;
    if (expiresAt && Date.parse(expiresAt) <= Date.now()) throw expired();
    const environment = (await this.projects.environments()).get(link.environmentId);
    if (!environment) throw invalid();

    const reader = readerOf(link.terms.viewer, attributes);
    refuseFilteredResults(link.target, reader);
    request.pass = { link, environment, reader };
    return true;
  }

  private async open(text: string): Promise<{ link: LinkRow; attributes?: Viewer['attributes'] }> {
    const token = splitToken(text);
    const link = await this.database.manager.findOneBy(
      LinkEntity,
      token ? { id: token.link } : { hash: hashSecret(text) },
    );
    if (!link) throw invalid();
    if (!token) return { link };
    // A server key alone reads no data, so it opens only the links that were made for signing.
    if (link.hash !== null || !this.keys.isSigned(link.environmentId, token.message, token.signature))
      throw invalid();
    return { link, attributes: attributesOf(token, Date.now()) };
  }
}
