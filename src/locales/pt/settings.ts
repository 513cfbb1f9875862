import type * as en from '../en/settings.ts';
import { relativeTime } from '../wording.ts';
import { count } from './count.ts';

export const commands: typeof en.commands = {
  settings: 'Gerencie as configurações deste servidor',
  settingsShow: 'Veja as configurações',
  settingsSet: 'Altere uma ou mais configurações',
  settingsBlock: 'Deixe palavras fora de todas as partidas',
  settingsUnblock: 'Permita de novo palavras bloqueadas',
  settingsReset: 'Zere a pontuação de uma pessoa ou de todo mundo',
  serverLanguage: 'O idioma dos tabuleiros e das palavras a adivinhar',
  timeZone: 'O fuso horário do servidor, como America/Manaus. Os jogos do dia mudam à meia-noite de lá',
  defaultDifficulty: 'A dificuldade quando ninguém escolhe uma',
  mazeStyle: 'Mostre os labirintos com emojis ou como texto simples',
  missPause: 'Segundos de espera para quem erra em uma partida em grupo. 0 desativa',
  dailyCap: 'Máximo de pontos por pessoa, por dia, em desafios, corridas e palavras ou labirintos próprios',
  filter: 'Recuse palavras ofensivas em desafios, pistas e nomes salvos. Já vem ativado',
  blockedWord: 'Uma palavra ou frase, ou várias separadas por vírgulas',
  resetUser: 'De quem zerar a pontuação. Deixe em branco para zerar a de todo mundo',
  moderate: 'Proíba alguém de jogar ou remova uma partida',
  moderateBan: 'Proíba alguém de usar este bot neste servidor',
  moderateUnban: 'Deixe uma pessoa banida jogar de novo',
  moderateRemove: 'Exclua a partida deste canal e o tabuleiro dela, sem mostrar a resposta',
  moderatedUser: 'A pessoa',
  banMinutes: 'Quantos minutos o banimento dura. Deixe em branco para não ter fim',
  removedGame: 'Qual jogo remover',
};

export const refusals: typeof en.refusals = {
  blockListFull: ({ max }) =>
    `Um servidor pode bloquear até ${max} palavras, então nenhuma foi adicionada. Desbloqueie algumas primeiro.`,
  blockTooLong: ({ max }) =>
    `Uma palavra ou frase bloqueada pode ter até ${max} caracteres, então nenhuma foi adicionada. Separe as palavras com vírgulas.`,
  blockedWord: () => 'Essa resposta tem uma palavra bloqueada neste servidor. Escolha outra.',
  blockedClue: () => 'Essa pista tem uma palavra bloqueada neste servidor. Mude a pista.',
  blockedName: () => 'Esse nome tem uma palavra bloqueada neste servidor. Escolha outro nome.',
  notBlocked: () => 'Essa palavra não está bloqueada. `/settings show` mostra as que estão.',
  badTimeZone: () =>
    'Isso não é um fuso horário. Digite uma cidade e escolha uma sugestão, como America/Manaus.',
  unclearTimeZone: () =>
    'Essa sigla pode indicar mais de um fuso horário. Digite uma cidade e escolha uma sugestão, como America/Manaus.',
  banned: () => 'A moderação baniu você deste bot aqui. `/privacy` e `/help` ainda funcionam.',
  bannedUntil: ({ until }) =>
    `A moderação baniu você deste bot aqui. Você poderá jogar de novo ${relativeTime(until)}.`,
  banSelf: () => 'Você não pode se banir.',
  banListFull: ({ max }) => `Um servidor pode banir até ${max} pessoas. Tire o banimento de alguém primeiro.`,
  notBanned: ({ name }) => `${name} não está na lista de banimentos.`,
  nothingToRemove: () => 'Este canal não tem partida desse jogo para remover.',
  banAdmin: () => 'Só um administrador pode banir outro administrador.',
  unbanSelf: () => 'Você não pode retirar o próprio banimento. Peça a outro moderador.',
};

export const moderation: typeof en.moderation = {
  banned: ({ name }) => `${name} não pode usar este bot aqui até você usar \`/moderate unban\`.`,
  bannedUntil: ({ name, time }) => `${name} não pode usar este bot aqui, e volta a jogar ${time}.`,
  unbanned: ({ name }) => `${name} pode jogar de novo.`,
  removed: 'A partida foi removida.',
  boardStays:
    'A partida foi removida, mas não consegui excluir o tabuleiro. Exclua você essa mensagem, por favor.',
  which: 'Este canal tem mais de um jogo. Qual deve ser removido?',
};

export const settings: typeof en.settings = {
  title: 'Configurações',
  language: 'Idioma',
  timeZone: 'Fuso horário',
  difficulty: 'Dificuldade padrão',
  mazeStyle: 'Labirintos',
  missPause: 'Pausa após um erro',
  dailyCap: 'Limite diário',
  filter: 'Filtro de palavras ofensivas',
  blockedWords: 'Palavras bloqueadas',
  bannedPlayers: 'Pessoas banidas',
  on: 'Sim',
  off: 'Não',
  capHelp:
    'O limite diário vale para os pontos de desafios, corridas e palavras ou labirintos dos próprios jogadores.',
  help: 'Altere com `/settings set`, `/settings block` e `/moderate`.',
  blocked: ({ n }) =>
    count(n, {
      one: '# palavra ou frase bloqueada. Ela não vai aparecer em novas partidas aqui.',
      other: '# palavras ou frases bloqueadas. Elas não vão aparecer em novas partidas aqui.',
    }),
  unblocked: ({ n }) =>
    count(n, {
      one: '# palavra ou frase voltou a ser permitida.',
      other: '# palavras ou frases voltaram a ser permitidas.',
    }),
  confirmResetAll:
    'Zerar os pontos, as estatísticas e os melhores resultados de **todo mundo** aqui? Não dá para desfazer.',
  confirmResetOne: ({ name }) =>
    `Zerar os pontos, as estatísticas e os melhores resultados de ${name}? Não dá para desfazer.`,
  wasReset: 'A pontuação foi zerada.',
};
