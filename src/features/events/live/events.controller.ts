import { Controller, Get } from '@nestjs/common';
import { z } from 'zod';
import { Returns } from '../../../infra/http/returns.js';
import { type Environment, ENVIRONMENT_PATH, InEnvironment, Needs } from '../../team/index.js';
import { EventNames } from './event-names.js';
import { type EventName, eventNameSchema, type RecentEvents, recentEventsSchema } from './live.schemas.js';
import { RecentEventsReader } from './recent-events.js';

@Controller(`${ENVIRONMENT_PATH}/events`)
export class EventsController {
  constructor(
    private readonly recentEvents: RecentEventsReader,
    private readonly eventNames: EventNames,
  ) {}

  @Get('recent')
  @Needs('read')
  @Returns('List the latest accepted and rejected events', recentEventsSchema)
  recent(@InEnvironment() environment: Environment): Promise<RecentEvents> {
    return this.recentEvents.read(environment.id);
  }

  @Get('names')
  @Needs('read')
  @Returns('List the names of track calls, most frequent first', z.array(eventNameSchema))
  names(@InEnvironment() environment: Environment): Promise<EventName[]> {
    return this.eventNames.list(environment.id);
  }
}
