import { ENVIRONMENT, type Schemas } from '../../api/client';
import { SCOPE } from '../team/scope';

export type Segment = Schemas['Segment'];

export const SEGMENT_API = `${ENVIRONMENT}/segments/{key}` as const;
export const SEGMENT_PAGE = `${SCOPE}/audience/segments/$key` as const;
