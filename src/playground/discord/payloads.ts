import type { APIUser } from 'discord.js';
import { ATTACHMENT_SIZE_LIMIT } from './cdn.ts';
import { APP_PERMISSIONS, permissionBits } from './permissions.ts';
import type { Channel, Person } from './types.ts';

const LONG_AGO = '2024-01-01T00:00:00.000000+00:00';

export function timestamp(): string {
  return new Date().toISOString().replace('Z', '000+00:00');
}

export function userPayload(id: string, name: string): APIUser {
  return {
    id,
    username: name.toLowerCase().replace(/[^a-z0-9_.]/g, '') || `user${id.slice(-6)}`,
    global_name: name,
    discriminator: '0',
    avatar: null,
    avatar_decoration_data: null,
    collectibles: null,
    primary_guild: null,
  };
}

/** As it stands in `resolved`, which leaves out the user, `deaf` and `mute`. */
export function memberPayload(person: Person): object {
  return {
    nick: null,
    avatar: null,
    banner: null,
    roles: [],
    flags: 0,
    pending: false,
    joined_at: LONG_AGO,
    premium_since: null,
    communication_disabled_until: null,
    permissions: String(permissionBits(person.permissions)),
  };
}

export function channelPayload(channel: Channel, viewer: Person): object {
  const { id, name, server, parent } = channel;
  if (!server) {
    return {
      id,
      type: 1,
      flags: 0,
      last_message_id: null,
      recipients: [userPayload(viewer.id, viewer.name)],
    };
  }
  const common = {
    id,
    name,
    guild_id: server.id,
    flags: 0,
    last_message_id: null,
    rate_limit_per_user: 0,
    permissions: String(permissionBits(viewer.permissions)),
  };
  if (!parent) return { ...common, type: 0, parent_id: null, position: 0, topic: null, nsfw: false };
  return {
    ...common,
    type: 11,
    parent_id: parent.id,
    owner_id: viewer.id,
    member_count: 1,
    message_count: 0,
    total_message_sent: 0,
    thread_metadata: {
      archived: false,
      locked: false,
      auto_archive_duration: 4320,
      archive_timestamp: LONG_AGO,
      create_timestamp: LONG_AGO,
    },
  };
}

/** In the bot's DMs, Discord names the server install's owner "0". */
export function installOwners(channel: Channel): Record<number, string> {
  return { 0: channel.server?.id ?? '0' };
}

/** The part of an interaction that says who acted, and where. */
export function originPayload(person: Person, channel: Channel): object {
  const { server } = channel;
  const user = userPayload(person.id, person.name);
  return {
    version: 1,
    channel: channelPayload(channel, person),
    channel_id: channel.id,
    locale: person.locale,
    entitlements: [],
    entitlement_sku_ids: [],
    authorizing_integration_owners: installOwners(channel),
    attachment_size_limit: ATTACHMENT_SIZE_LIMIT,
    context: server ? 0 : 1,
    app_permissions: server ? APP_PERMISSIONS.server : APP_PERMISSIONS.dm,
    guild: server && { id: server.id, locale: server.locale, features: [] },
    guild_id: server?.id,
    guild_locale: server?.locale,
    member: server && { ...memberPayload(person), user, deaf: false, mute: false },
    user: server ? undefined : user,
  };
}
