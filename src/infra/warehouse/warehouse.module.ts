import { Global, Module, type OnApplicationShutdown } from '@nestjs/common';
import { Settings } from '../config/settings.js';
import { Warehouse } from './warehouse.js';

@Global()
@Module({
  providers: [
    { provide: Warehouse, useFactory: (settings: Settings) => Warehouse.open(settings), inject: [Settings] },
  ],
  exports: [Warehouse],
})
export class WarehouseModule implements OnApplicationShutdown {
  constructor(private readonly warehouse: Warehouse) {}

  onApplicationShutdown(): Promise<void> {
    return this.warehouse.close();
  }
}
