const ERRORS = {
  10003: [404, 'Unknown Channel'],
  10008: [404, 'Unknown Message'],
  10015: [404, 'Unknown Webhook'],
  10062: [404, 'Unknown interaction'],
  40005: [413, 'Request entity too large'],
  40060: [400, 'Interaction has already been acknowledged.'],
  50001: [403, 'Missing Access'],
  50006: [400, 'Cannot send an empty message'],
  50013: [403, 'Missing Permissions'],
  50027: [401, 'Invalid Webhook Token'],
  50035: [400, 'Invalid Form Body'],
  50083: [400, 'Thread is archived'],
  50109: [400, 'The request body contains invalid JSON.'],
} as const;

export type ErrorCode = keyof typeof ERRORS;

export function isErrorCode(code: number): code is ErrorCode {
  return code in ERRORS;
}

/** An answer in Discord's error format. Its `message` says more than Discord would, for the list of refusals. */
export class ApiError extends Error {
  readonly status: number;
  readonly body: { code: number; message: string; errors?: object };

  constructor(status: number, body: ApiError['body'], detail?: string) {
    super(detail ? `${body.message}: ${detail}` : body.message);
    this.status = status;
    this.body = body;
  }
}

export function refusal(code: ErrorCode, detail?: string): ApiError {
  const [status, message] = ERRORS[code];
  return new ApiError(status, { code, message }, detail);
}

export function httpError(status: number, text: string, detail?: string): ApiError {
  return new ApiError(status, { code: 0, message: `${status}: ${text}` }, detail);
}

/** `path` is dotted, as in `embeds.0.title`. */
export function invalid(path: string, problem: string): ApiError {
  const errors = path
    .split('.')
    .filter(Boolean)
    .reduceRight<object>((inner, key) => ({ [key]: inner }), {
      _errors: [{ code: 'BASE_TYPE_INVALID', message: problem }],
    });
  return new ApiError(400, { ...refusal(50035).body, errors }, `${path} ${problem}`.trim());
}
