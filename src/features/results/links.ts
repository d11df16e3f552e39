import { Injectable } from '@nestjs/common';
import { newLinksOf, withLinks } from '../../core/query/experiment/advance.js';
import { linksOf } from '../../core/query/experiment/identity.js';
import type { Identity } from '../../core/query/model.js';
import { Warehouse } from '../../infra/warehouse/warehouse.js';
import { type DerivedTable, DerivedTables, signatureOf } from '../datasets/index.js';

interface State {
  position: number;
  tables: { links: DerivedTable };
}

/** Which user each anonymous id belongs to. An environment's experiments share one table. */
@Injectable()
export class Links {
  private readonly states: DerivedTables<State>;

  constructor(warehouse: Warehouse) {
    this.states = new DerivedTables(warehouse);
  }

  /** Lends a table that covers at least the arrivals `through` a position. It has a new name after each change. */
  use<Result>(
    identity: Identity,
    through: number,
    work: (links: DerivedTable) => Promise<Result>,
  ): Promise<Result> {
    const signature = signatureOf(linksOf(identity));
    return this.states.use(signature, signature, async (prior, derive) => {
      let links = prior?.tables.links;
      const after = prior?.position ?? 0;
      if (!links || after < through) {
        const fresh = await derive(newLinksOf(identity, { after, through }, links));
        if (!links) links = fresh;
        else if (fresh.rows > 0) links = await derive(withLinks(links, fresh));
      }
      return [{ position: Math.max(after, through), tables: { links } }, await work(links)];
    });
  }
}
