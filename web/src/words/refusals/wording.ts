import type { Reason } from "../../api/types";

/** A sentence for each reason, from its values. tsc finds one that is missing or reads a wrong value. */
export type Wording<Of extends Reason> = {
  [One in Of as One["reason"]]: (values: One["values"], field: string | undefined) => string;
};

export const quoted = (text: string) => `“${text}”`;

/** "4,096". */
export const formatCount = (count: number) => count.toLocaleString("en-GB");

/** For a request that this page should never send. The server's own words help whoever reports it. */
export const notUnderstood = (detail: string) => `The server did not understand this page’s request (${detail}).`;
