export { MetricEntity } from './metric.entity.js';
export { MetricDatasets } from './metric-datasets.js';
export { Metrics } from './metrics.js';
export { MetricsModule } from './metrics.module.js';
