import type { StandIn, StandInOptions } from './types.ts';

export type * from './types.ts';

export declare function startStandIn(options?: StandInOptions): Promise<StandIn>;
