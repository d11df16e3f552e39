import { Injectable } from '@nestjs/common';
import { normalDraw, seededRandom } from '../../core/random.js';
import { Decisions } from '../decisions/index.js';
import { Ingest } from '../events/index.js';
import { Segments } from '../segments/index.js';
import { Decider } from '../serving/index.js';
import { type Environment, systemActor } from '../team/index.js';

const CUSTOMERS = 2000;
const AT_ONCE = 50;
const COUNTRIES = ['SG', 'SG', 'SG', 'CN', 'CN', 'DE'];

const loanOffer = (plus: number): string => `let score = profile.credit_score

if not has(country) or country not in ["CN", "SG"] then "none"
else if score >= 700 then "gold"
else if score >= ${plus} and segment("verified") then "plus"
else "basic"
`;

/** The demo's decisions: rules over profiles, and a table, each with requests to backtest. */
@Injectable()
export class Lending {
  constructor(
    private readonly segments: Segments,
    private readonly decisions: Decisions,
    private readonly ingest: Ingest,
    private readonly decider: Decider,
  ) {}

  async seed(environment: Environment): Promise<void> {
    const grant = { environmentId: environment.id, kind: 'server' } as const;
    const random = seededRandom(1);
    const customers = Array.from({ length: CUSTOMERS }, (_, at) => ({
      type: 'identify',
      userId: `customer-${at + 1}`,
      traits: { credit_score: Math.round(640 + 70 * normalDraw(random)), verified: random() < 0.7 },
    }));
    await this.ingest.accept(grant, customers);
    await this.define(environment);
    const contexts = customers.map(({ userId }) => ({
      userId,
      country: COUNTRIES[Math.floor(random() * COUNTRIES.length)],
      amount: Math.round(200 * random() ** 2) * 100,
    }));
    while (contexts.length > 0) {
      await Promise.all(
        contexts
          .splice(0, AT_ONCE)
          .map(async (context) => this.decider.many(grant, ['loan-offer', 'loan-fee'], context)),
      );
    }
  }

  private async define(environment: Environment): Promise<void> {
    const verified = {
      key: 'verified',
      description: 'Has shown an identity document.',
      unit: 'userId',
      rule: 'profile.verified',
      uploaded: false,
    };
    await this.segments.create(systemActor, environment, verified);
    await this.decisions.create(systemActor, environment, {
      key: 'loan-offer',
      name: 'Loan offer',
      rules: loanOffer(620),
      examples: [
        { name: 'Abroad', context: { country: 'DE' }, expect: 'none' },
        {
          name: 'Good credit',
          context: { userId: 'u1', country: 'SG' },
          profile: { credit_score: 720 },
          expect: 'gold',
        },
      ],
      publish: true,
    });
    await this.decisions.change(systemActor, environment, 'loan-offer', {
      rules: loanOffer(600),
      note: 'Offer plus from 600',
    });
    await this.decisions.create(systemActor, environment, {
      key: 'loan-fee',
      name: 'Loan fee',
      table: {
        hit: 'first',
        inputs: ['country', 'amount'],
        outputs: ['percent'],
        rows: [
          { when: ['SG', '>= 10000'], then: ['1'] },
          { when: ['SG', ''], then: ['1.5'] },
          { when: ['CN', '>= 5000'], then: ['1.8'] },
        ],
        otherwise: ['2.5'],
      },
      publish: true,
    });
  }
}
