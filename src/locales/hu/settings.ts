import type * as en from '../en/settings.ts';
import { relativeTime } from '../wording.ts';

export const commands: typeof en.commands = {
  settings: 'A szerver beállításainak kezelése',
  settingsShow: 'A beállítások megjelenítése',
  settingsSet: 'Egy vagy több beállítás módosítása',
  settingsBlock: 'Szavak letiltása minden játékban',
  settingsUnblock: 'Tiltott szavak újbóli engedélyezése',
  settingsReset: 'Egy játékos vagy mindenki pontjainak nullázása',
  serverLanguage: 'A táblák és a kitalálandó szavak nyelve',
  timeZone: 'A szerver időzónája, pl. Europe/Budapest. Az ottani éjfélkor jönnek az új napi feladványok',
  defaultDifficulty: 'A nehézség, ha a játékos nem választ',
  mazeStyle: 'A labirintusok emojikkal vagy egyszerű szövegként jelenjenek meg',
  missPause: 'Hány másodpercet vár, aki közös játékban hibázik. A 0 kikapcsolja',
  dailyCap: 'Legfeljebb hány pont jár naponta kihívásokért, versenyekért, saját szavakért és labirintusokért',
  filter: 'Sértő szavak tiltása a kihívásokban, támpontokban és mentett nevekben. Alapból bekapcsolva',
  blockedWord: 'Egy szó vagy kifejezés, vagy több, vesszővel elválasztva',
  resetUser: 'Kinek a pontjait nullázod. Ha nem adod meg, mindenkiét',
  moderate: 'Játékos kitiltása a játékokból, vagy játék eltávolítása',
  moderateBan: 'Játékos kitiltása a bot használatából ezen a szerveren',
  moderateUnban: 'Kitiltott játékos visszaengedése',
  moderateRemove: 'A csatorna játékának és táblájának törlése, a megoldás felfedése nélkül',
  moderatedUser: 'A játékos',
  banMinutes: 'Hány percig tartson a kitiltás. Ha nem adod meg, nem jár le',
  removedGame: 'Melyik játékot távolítod el',
};

export const refusals: typeof en.refusals = {
  blockListFull: ({ max }) =>
    `Egy szerveren legfeljebb ${max} szó tiltható le, ezért egyet sem vettem fel. Előbb engedélyezz újra néhányat.`,
  blockTooLong: ({ max }) =>
    `Egy tiltott szó vagy kifejezés legfeljebb ${max} karakter lehet, ezért egyet sem vettem fel. A szavakat vesszővel válaszd el.`,
  blockedWord: () => 'A megfejtésben van egy szó, amely tiltott ezen a szerveren. Válassz másikat.',
  blockedClue: () => 'A támpontban van egy szó, amely tiltott ezen a szerveren. Írd át a támpontot.',
  blockedName: () => 'A névben van egy szó, amely tiltott ezen a szerveren. Válassz másik nevet.',
  notBlocked: () => 'Ez a szó nincs letiltva. A tiltottakat a `/settings show` sorolja fel.',
  badTimeZone: () =>
    'Ez nem időzóna. Írj be egy várost, és válassz a javaslatokból, például: Europe/Budapest.',
  unclearTimeZone: () =>
    'Ez a rövidítés több időzónát is jelenthet. Írj be egy várost, és válassz a javaslatokból, például: Europe/London.',
  banned: () =>
    'Egy moderátor kitiltott itt a bot használatából. A `/privacy` és a `/help` továbbra is működik.',
  bannedUntil: ({ until }) =>
    `Egy moderátor kitiltott itt a bot használatából. Legközelebb ${relativeTime(until)} játszhatsz.`,
  banSelf: () => 'Saját magadat nem tilthatod ki.',
  banListFull: ({ max }) =>
    `Egy szerveren legfeljebb ${max} játékos tiltható ki. Előbb engedj vissza valakit.`,
  notBanned: ({ name }) => `${name} nincs kitiltva.`,
  nothingToRemove: () => 'Ebben a csatornában nincs ilyen játék, amit eltávolíthatnék.',
  banAdmin: () => 'Admint csak admin tilthat ki.',
  unbanSelf: () => 'A saját kitiltásodat nem oldhatod fel. Kérj meg egy másik moderátort.',
};

export const moderation: typeof en.moderation = {
  banned: ({ name }) =>
    `${name} ki van tiltva itt a bot használatából, amíg vissza nem engeded a \`/moderate unban\` paranccsal.`,
  bannedUntil: ({ name, time }) => `${name} ki van tiltva itt a bot használatából, és ${time} játszhat újra.`,
  unbanned: ({ name }) => `${name} újra játszhat.`,
  removed: 'A játékot eltávolítottam.',
  boardStays:
    'A játékot eltávolítottam, de a tábláját nem tudtam törölni. Kérlek, töröld te azt az üzenetet.',
  which: 'Ebben a csatornában több játék is van. Melyiket töröljem?',
};

export const settings: typeof en.settings = {
  title: 'Beállítások',
  language: 'Nyelv',
  timeZone: 'Időzóna',
  difficulty: 'Alapértelmezett nehézség',
  mazeStyle: 'Labirintusok',
  missPause: 'Szünet hiba után',
  dailyCap: 'Napi keret',
  filter: 'Sértő szavak szűrése',
  blockedWords: 'Tiltott szavak',
  bannedPlayers: 'Kitiltott játékosok',
  on: 'Bekapcsolva',
  off: 'Kikapcsolva',
  capHelp:
    'A napi keret a kihívásokért, versenyekért, saját szavakért és labirintusokért járó pontokat korlátozza.',
  help: 'Ezeket a `/settings set`, a `/settings block` és a `/moderate` paranccsal módosíthatod.',
  blocked: ({ n }) => `${n} szó vagy kifejezés letiltva. Az új játékokban itt nem fog előkerülni.`,
  unblocked: ({ n }) => `${n} szó vagy kifejezés újra engedélyezve.`,
  confirmResetAll:
    'Nullázod itt **mindenki** pontjait, statisztikáját és legjobb eredményeit? Ez nem vonható vissza.',
  confirmResetOne: ({ name }) =>
    `Nullázod ${name} pontjait, statisztikáját és legjobb eredményeit? Ez nem vonható vissza.`,
  wasReset: 'A pontok nullázva.',
};
