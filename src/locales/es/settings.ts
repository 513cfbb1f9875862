import type * as en from '../en/settings.ts';
import { plural, relativeTime } from '../wording.ts';

const count = plural('es');

export const commands: typeof en.commands = {
  settings: 'Gestiona los ajustes de este servidor',
  settingsShow: 'Muestra los ajustes',
  settingsSet: 'Cambia uno o varios ajustes',
  settingsBlock: 'Excluye palabras de todas las partidas',
  settingsUnblock: 'Vuelve a permitir palabras bloqueadas',
  settingsReset: 'Pon a cero los puntos de una persona o de todo el mundo',
  serverLanguage: 'El idioma de los tableros y de las palabras por adivinar',
  timeZone: 'La zona horaria del servidor, como America/Lima. Los juegos del día cambian a su medianoche',
  defaultDifficulty: 'La dificultad cuando no se elige ninguna',
  mazeStyle: 'Muestra los laberintos con emojis o como texto simple',
  missPause: 'Segundos de espera para quien falla en una partida compartida. 0 la desactiva',
  dailyCap: 'Máximo de puntos por persona al día en retos, carreras y palabras o laberintos propios',
  filter: 'Rechaza palabras ofensivas en retos, pistas y nombres guardados. Viene activado',
  blockedWord: 'Una palabra o frase, o varias separadas por comas',
  resetUser: 'De quién poner a cero los puntos; de todo el mundo si no eliges a nadie',
  moderate: 'Prohíbe jugar a alguien o elimina una partida',
  moderateBan: 'Prohíbe a alguien usar este bot en este servidor',
  moderateUnban: 'Levanta la prohibición de jugar a alguien',
  moderateRemove: 'Elimina la partida de este canal y su tablero, sin mostrar la respuesta',
  moderatedUser: 'La persona',
  banMinutes: 'Cuántos minutos dura la prohibición. Si no lo indicas, no tiene fin',
  removedGame: 'Qué juego eliminar',
};

export const refusals: typeof en.refusals = {
  blockListFull: ({ max }) =>
    `Un servidor puede bloquear hasta ${max} palabras, así que no se añadió ninguna. Desbloquea algunas primero.`,
  blockTooLong: ({ max }) =>
    `Una palabra o frase bloqueada puede tener hasta ${max} caracteres, así que no se añadió ninguna. Separa las palabras con comas.`,
  blockedWord: () => 'Esa respuesta tiene una palabra bloqueada en este servidor. Elige otra.',
  blockedClue: () => 'Esa pista tiene una palabra bloqueada en este servidor. Cambia la pista.',
  blockedName: () => 'Ese nombre tiene una palabra bloqueada en este servidor. Elige otro nombre.',
  notBlocked: () => 'Esa palabra no está bloqueada. `/settings show` muestra las que sí lo están.',
  badTimeZone: () =>
    'Eso no es una zona horaria. Escribe una ciudad y elige una sugerencia, como Europe/Madrid.',
  unclearTimeZone: () =>
    'Esa sigla puede indicar más de una zona horaria. Escribe una ciudad y elige una sugerencia, como America/Lima.',
  banned: () =>
    'El equipo de moderación te prohibió usar este bot aquí. `/privacy` y `/help` siguen funcionando.',
  bannedUntil: ({ until }) =>
    `El equipo de moderación te prohibió usar este bot aquí. Podrás volver a jugar ${relativeTime(until)}.`,
  banSelf: () => 'No puedes prohibirte jugar.',
  banListFull: ({ max }) =>
    `Un servidor puede prohibir jugar a ${max} personas como máximo. Primero levanta alguna prohibición.`,
  notBanned: ({ name }) => `${name} no tiene prohibido jugar.`,
  nothingToRemove: () => 'Este canal no tiene ninguna partida de ese juego que eliminar.',
  banAdmin: () => 'Solo un administrador puede vetar a otro administrador.',
  unbanSelf: () => 'No puedes levantar tu propio veto. Pídeselo a otro moderador.',
};

export const moderation: typeof en.moderation = {
  banned: ({ name }) => `${name} tiene prohibido usar este bot aquí hasta que uses \`/moderate unban\`.`,
  bannedUntil: ({ name, time }) =>
    `${name} tiene prohibido usar este bot aquí, y podrá volver a jugar ${time}.`,
  unbanned: ({ name }) => `${name} ya puede volver a jugar.`,
  removed: 'La partida se eliminó.',
  boardStays: 'La partida se eliminó, pero no pude borrar su tablero. Borra tú ese mensaje, por favor.',
  which: 'Este canal tiene varias partidas. ¿Cuál hay que eliminar?',
};

export const settings: typeof en.settings = {
  title: 'Ajustes',
  language: 'Idioma',
  timeZone: 'Zona horaria',
  difficulty: 'Dificultad predeterminada',
  mazeStyle: 'Laberintos',
  missPause: 'Pausa tras un fallo',
  dailyCap: 'Límite diario',
  filter: 'Filtro de palabras ofensivas',
  blockedWords: 'Palabras bloqueadas',
  bannedPlayers: 'Tienen prohibido jugar',
  on: 'Sí',
  off: 'No',
  capHelp:
    'El límite diario se aplica a los puntos de retos, carreras y palabras o laberintos de los propios jugadores.',
  help: 'Cámbialos con `/settings set`, `/settings block` y `/moderate`.',
  blocked: ({ n }) =>
    count(n, {
      one: '# palabra o frase bloqueada. No saldrá en las nuevas partidas de aquí.',
      other: '# palabras o frases bloqueadas. No saldrán en las nuevas partidas de aquí.',
    }),
  unblocked: ({ n }) =>
    count(n, {
      one: '# palabra o frase vuelve a estar permitida.',
      other: '# palabras o frases vuelven a estar permitidas.',
    }),
  confirmResetAll:
    '¿Poner a cero los puntos, las estadísticas y los mejores resultados de **todo el mundo** aquí? No se puede deshacer.',
  confirmResetOne: ({ name }) =>
    `¿Poner a cero los puntos, las estadísticas y los mejores resultados de ${name}? No se puede deshacer.`,
  wasReset: 'Los puntos se pusieron a cero.',
};
