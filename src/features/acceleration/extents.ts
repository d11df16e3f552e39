import { Injectable } from '@nestjs/common';
import { type Extent, extentOf, noExtent } from '../../core/rollup/extent.js';
import type { Origin } from '../../core/rollup/kind.js';
import { originKey } from '../../core/rollup/rollup.js';
import { Datasets } from '../datasets/index.js';

@Injectable()
export class Extents {
  private readonly known = new Map<string, Extent>();

  constructor(private readonly datasets: Datasets) {}

  /** As it was last read. */
  readonly of = (origin: Origin): Extent => this.known.get(originKey(origin)) ?? noExtent;

  async refresh(origin: Origin): Promise<Extent> {
    const extent = await this.datasets.ask(extentOf(origin, this.of(origin)));
    this.known.set(originKey(origin), extent);
    return extent;
  }
}
