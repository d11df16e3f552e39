import type { LoggerService } from '@nestjs/common';
import { destination, type Level, type Logger, pino, stdTimeFunctions } from 'pino';

/** Nest's own account of its start, which is only of use when debugging. */
const startUpContexts = new Set([
  'NestFactory',
  'InstanceLoader',
  'RoutesResolver',
  'RouterExplorer',
  'NestApplication',
]);

/** Writes what is given to Nest's `Logger` as one JSON object a line on standard error. */
export class JsonLogger implements LoggerService {
  private readonly pino: Logger;

  constructor(level: string) {
    this.pino = pino(
      {
        level,
        base: null,
        timestamp: stdTimeFunctions.isoTime,
        formatters: { level: (label) => ({ level: label }) },
      },
      destination({ dest: 2, sync: true }),
    );
  }

  debug(message: unknown, ...rest: unknown[]): void {
    this.write('debug', message, rest);
  }

  log(message: unknown, ...rest: unknown[]): void {
    this.write(startUpContexts.has(rest.at(-1) as string) ? 'debug' : 'info', message, rest);
  }

  warn(message: unknown, ...rest: unknown[]): void {
    this.write('warn', message, rest);
  }

  error(message: unknown, ...rest: unknown[]): void {
    this.write('error', message, rest);
  }

  private write(level: Level, message: unknown, rest: unknown[]): void {
    const fields =
      message instanceof Error ? { err: message } : typeof message === 'object' ? message : { msg: message };
    this.pino[level]({ context: rest.at(-1), ...fields });
  }
}
