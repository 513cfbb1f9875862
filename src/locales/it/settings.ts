import type * as en from '../en/settings.ts';
import { plural, relativeTime } from '../wording.ts';

const count = plural('it');

export const commands: typeof en.commands = {
  settings: 'Gestisci le impostazioni di questo server',
  settingsShow: 'Mostra le impostazioni',
  settingsSet: 'Modifica una o più impostazioni',
  settingsBlock: 'Escludi delle parole da tutte le partite',
  settingsUnblock: 'Consenti di nuovo delle parole bloccate',
  settingsReset: 'Azzera i punteggi di una persona o di tutti',
  serverLanguage: 'La lingua dei tabelloni e delle parole da indovinare',
  timeZone: 'Il fuso orario del server, come Europe/Rome. I giochi del giorno cambiano alla sua mezzanotte',
  defaultDifficulty: 'La difficoltà da usare se non se ne sceglie una',
  mazeStyle: 'Mostra i labirinti con le emoji o in testo semplice',
  missPause: 'Secondi di attesa dopo un errore in una partita condivisa; 0 per disattivarla',
  dailyCap: 'Punti massimi al giorno a persona da sfide, gare e parole o labirinti propri',
  filter: 'Rifiuta le parole offensive in sfide, indizi e nomi salvati. Attivo fin dall’inizio',
  blockedWord: 'Una parola o una frase, o più di una separate da virgole',
  resetUser: 'Di chi azzerare i punteggi; di tutti se non indichi nessuno',
  moderate: 'Vieta a qualcuno di giocare o rimuovi una partita',
  moderateBan: 'Vieta a qualcuno di usare questo bot in questo server',
  moderateUnban: 'Togli a qualcuno il divieto di giocare',
  moderateRemove: 'Elimina la partita di questo canale e il suo tabellone, senza mostrare la soluzione',
  moderatedUser: 'La persona',
  banMinutes: 'Quanti minuti dura il divieto. Se non lo indichi, non scade',
  removedGame: 'Quale gioco rimuovere',
};

export const refusals: typeof en.refusals = {
  blockListFull: ({ max }) =>
    `Un server può bloccare al massimo ${max} parole, quindi non ne ho aggiunta nessuna. Prima sbloccane qualcuna.`,
  blockTooLong: ({ max }) =>
    `Una parola o frase bloccata può avere al massimo ${max} caratteri, quindi non ne ho aggiunta nessuna. Separa le parole con le virgole.`,
  blockedWord: () => 'Quella soluzione contiene una parola bloccata in questo server. Scegline un’altra.',
  blockedClue: () => 'Quell’indizio contiene una parola bloccata in questo server. Cambia l’indizio.',
  blockedName: () => 'Quel nome contiene una parola bloccata in questo server. Scegli un altro nome.',
  notBlocked: () => 'Quella parola non è bloccata. `/settings show` elenca quelle che lo sono.',
  badTimeZone: () =>
    'Non è un fuso orario. Scrivi una città e scegli un suggerimento, ad esempio Europe/Rome.',
  unclearTimeZone: () =>
    'Quella sigla può indicare più di un fuso orario. Scrivi una città e scegli un suggerimento, ad esempio Europe/Rome.',
  banned: () => 'Chi modera ti ha vietato di usare questo bot qui. `/privacy` e `/help` funzionano ancora.',
  bannedUntil: ({ until }) =>
    `Chi modera ti ha vietato di usare questo bot qui. Potrai giocare di nuovo ${relativeTime(until)}.`,
  banSelf: () => 'Non puoi vietarti di giocare.',
  banListFull: ({ max }) =>
    `Un server può vietare il gioco a ${max} persone al massimo. Prima togli un divieto.`,
  notBanned: ({ name }) => `${name} non ha nessun divieto.`,
  nothingToRemove: () => 'In questo canale non c’è una partita di quel gioco da rimuovere.',
  banAdmin: () => 'Solo un amministratore può bandire un amministratore.',
  unbanSelf: () => 'Non puoi revocare il tuo bando. Chiedi a un altro moderatore.',
};

export const moderation: typeof en.moderation = {
  banned: ({ name }) => `${name} non può usare questo bot qui finché non usi \`/moderate unban\`.`,
  bannedUntil: ({ name, time }) => `${name} non può usare questo bot qui, e potrà giocare di nuovo ${time}.`,
  unbanned: ({ name }) => `${name} può giocare di nuovo.`,
  removed: 'La partita è stata rimossa.',
  boardStays:
    'La partita è stata rimossa, ma non ho potuto eliminare il tabellone. Elimina tu quel messaggio, per favore.',
  which: 'Questo canale ha più di una partita. Quale va rimossa?',
};

export const settings: typeof en.settings = {
  title: 'Impostazioni',
  language: 'Lingua',
  timeZone: 'Fuso orario',
  difficulty: 'Difficoltà predefinita',
  mazeStyle: 'Labirinti',
  missPause: 'Pausa dopo un errore',
  dailyCap: 'Limite giornaliero',
  filter: 'Filtro per le parole offensive',
  blockedWords: 'Parole bloccate',
  bannedPlayers: 'Divieto di giocare',
  on: 'Sì',
  off: 'No',
  capHelp: 'Il limite giornaliero vale per i punti da sfide, gare e parole o labirinti dei giocatori stessi.',
  help: 'Modificale con `/settings set`, `/settings block` e `/moderate`.',
  blocked: ({ n }) =>
    count(n, {
      one: '# parola o frase bloccata. Qui non comparirà nelle nuove partite.',
      other: '# parole o frasi bloccate. Qui non compariranno nelle nuove partite.',
    }),
  unblocked: ({ n }) =>
    count(n, {
      one: '# parola o frase è di nuovo consentita.',
      other: '# parole o frasi sono di nuovo consentite.',
    }),
  confirmResetAll:
    'Vuoi azzerare qui punti, statistiche e migliori risultati di **tutti**? L’azione è irreversibile.',
  confirmResetOne: ({ name }) =>
    `Vuoi azzerare punti, statistiche e migliori risultati di ${name}? L’azione è irreversibile.`,
  wasReset: 'Punteggi azzerati.',
};
