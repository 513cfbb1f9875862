import { DiscordAPIError, DiscordjsErrorCodes, GatewayCloseCodes } from 'discord.js';
import { NotInServer } from '../bot/registration.ts';
import { GatewayClosed } from '../discord/gateway.ts';
import { OperatorError } from './errors.ts';

const BAD_TOKEN =
  'Discord rejected DISCORD_TOKEN: reset it on the Bot page of the Developer Portal and put the new one in .env.';

const CLOSE_ADVICE: Partial<Record<GatewayCloseCodes, string>> = {
  [GatewayCloseCodes.InvalidShard]: 'check SHARD_COUNT and SHARD_IDS',
  [GatewayCloseCodes.ShardingRequired]: 'raise SHARD_COUNT, or leave it unset',
};

function wordingOf(error: unknown): string {
  if (error instanceof GatewayClosed) {
    if (error.code === GatewayCloseCodes.AuthenticationFailed) return `${error.message}. ${BAD_TOKEN}`;
    return `${error.message}: ${CLOSE_ADVICE[error.code] ?? 'upgrade Hangmaze'}.`;
  }
  const { code, message } = error as { code?: string | number; message?: string };
  const isRefused = error instanceof DiscordAPIError;
  if (code === DiscordjsErrorCodes.TokenInvalid || (isRefused && error.status === 401)) return BAD_TOKEN;
  if (error instanceof NotInServer)
    return `${message}, which DISCORD_GUILD_ID names: correct the id, or invite the bot and start it again: ${error.invite}`;
  if (code === 'CERT_HAS_EXPIRED' || code === 'CERT_NOT_YET_VALID')
    return `Discord’s certificate is not valid on this machine’s date: set its clock.`;
  if (isRefused) return `Discord refused a request: ${message}`;
  return `Discord cannot be reached (${message || code}): check the network, and DISCORD_API_URL if it is set.`;
}

/** Words a failure to log in or register, without the request behind it. */
export function discordError(error: unknown): OperatorError {
  return new OperatorError(wordingOf(error));
}
