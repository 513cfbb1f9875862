import { PermissionsBitField, type PermissionsString } from 'discord.js';

const ORDINARY_MEMBER = PermissionsBitField.resolve([
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'CreatePublicThreads',
  'EmbedLinks',
  'AttachFiles',
  'AddReactions',
  'ReadMessageHistory',
  'UseExternalEmojis',
  'UseApplicationCommands',
  'ChangeNickname',
]);

export const APP_PERMISSIONS = {
  server: String(ORDINARY_MEMBER),
  dm: String(
    PermissionsBitField.resolve(['EmbedLinks', 'AttachFiles', 'MentionEveryone', 'UseExternalEmojis']),
  ),
};

/** Discord sends an administrator's permissions with every bit set. */
export function permissionBits(granted: PermissionsString[]): bigint {
  if (granted.includes('Administrator')) return PermissionsBitField.All;
  return granted.reduce((bits, name) => bits | PermissionsBitField.Flags[name], ORDINARY_MEMBER);
}
