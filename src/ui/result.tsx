import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { CAMPAIGN } from '../app/levels/built-in-levels.ts';
import { defeatTextsOf, kindName } from '../i18n/kinds.ts';
import { levelTexts } from '../i18n/level-texts.ts';
import { CUSTOM } from '../app/levels/open-level.ts';
import { recordIdOf } from '../app/storage/records.ts';
import { resultOf, type Run } from '../app/run/run.ts';
import { itemsOf, ModError, seconds, type Events } from '../sim/index.ts';
import { Keys } from './keys.tsx';
import {
  AnotherCastle,
  clockTime,
  Counter,
  CrystalCounter,
  DialogButton,
  hasScore,
  MainButton,
  Medals,
  Screen,
  WaveCounter,
  type InRun,
} from './parts.tsx';
import { TEXTS } from './texts.ts';

interface ResultProps extends InRun {
  over: Events['game:over'];
}

/** The outcome shows at once. The figures and buttons, or a `summary` in their place, wait for the slow motion to end. */
export function Result(props: ResultProps & { summary?: JSX.Element }): JSX.Element {
  const { game, run, over, summary } = props;
  const isSlowMotion = game.slowMotionTicks.value > 0;
  const [line, why] =
    afterWin(props)?.isEnding && CAMPAIGN.every(game.records.isWon) ? [TEXTS.wonCampaign] : explainEnding(run, over);
  const outcome = TEXTS.outcomes[over.outcome];
  const label = !summary && hasScore(run.level, over.score) ? TEXTS.ended(outcome, over.score) : outcome;
  return (
    <Screen name={`result ${over.outcome} ${isSlowMotion ? 'slow-motion' : ''}`} label={label}>
      <div class="outcome" role="alert">
        <h2>{outcome}</h2>
        <p class="tagline">{line}</p>
        {why && <p class="why">{why}</p>}
      </div>
      {!isSlowMotion && (
        <div class="summary">
          {summary ?? <ResultStats {...props} />}
          {!summary && <ResultButtons {...props} />}
        </div>
      )}
    </Screen>
  );
}

const afterWin = ({ run, over }: ResultProps) => (over.outcome === 'won' ? run.mode.afterWin?.(run) : undefined);

/** What ended the run, and how to avoid it. */
export function explainEnding(
  { level, world }: Pick<Run, 'level' | 'world'>,
  { outcome, by, cause = '' }: Events['game:over'],
): [line?: string, why?: string] {
  const words = levelTexts(level);
  if (outcome === 'won') return [TEXTS.wonLine(words.name)];
  const alive = world.living.get(by ?? '');
  const culprit = alive ?? world.state.fallen.find(({ id }) => id === by);
  if (!culprit) return TEXTS.causes[cause] ?? [];
  const plain = TEXTS.defeatedBy(kindName(culprit.kind));
  try {
    const zone = culprit.zone ? words.nameOf(culprit.zone) : undefined;
    return defeatTextsOf(world.kindOf(culprit.kind))?.defeat?.(alive, zone) ?? [plain];
  } catch (error) {
    if (error instanceof ModError) return [plain, error.message];
    throw error;
  }
}

function ResultStats({ game, run, over }: ResultProps): JSX.Element {
  const best = game.records.of(recordIdOf(run), run.countsAsEasier);
  // The level menu shows a built-in level's.
  const bestTime = run.id === CUSTOM ? best?.wins?.seconds : undefined;
  return (
    <div class="figures">
      <dl class="counters">
        {hasScore(run.level, over.score) && <Counter icon="score" label={TEXTS.score} value={over.score} />}
        <WaveCounter level={run.level} stage={run.world.state.stage} />
        {!!best?.score && <Counter icon="score" label={TEXTS.best} value={best.score} />}
        <CrystalCounter level={run.level} left={itemsOf(run.world.state, 'crystal').length} />
        {!run.isRetried && <Counter icon="seconds" label={TEXTS.time} value={clockTime(seconds(over.tick + 1))} />}
        {bestTime !== undefined && <Counter icon="seconds" label={TEXTS.bestTime} value={clockTime(bestTime)} />}
      </dl>
      {run.unranked ? (
        <small>{TEXTS.unranked[run.unranked]}</small>
      ) : (
        over.outcome === 'won' && <Medals par={run.level.par} win={resultOf(run)} />
      )}
      {run.isRetried && !run.unranked && over.outcome === 'won' && <small>{TEXTS.retryCosts}</small>}
    </div>
  );
}

function ResultButtons({ game, run, over }: ResultProps): JSX.Element {
  const { next, isEnding } = afterWin({ game, run, over }) ?? {};
  const checkpoint = useMemo(() => (over.outcome === 'won' ? undefined : run.findCheckpoint()), [run, over]);
  const taken = run.level.items.filter(({ kind }) => kind === 'crystal').length - (checkpoint?.crystalsLeft ?? 0);
  const isCastleWon = !!run.castle && over.outcome === 'won';
  return (
    <>
      {' '}
      <div class="buttons">
        {checkpoint && <MainButton text={TEXTS.retry(taken)} press={() => game.retry(checkpoint)} />}
        {next && (
          <MainButton
            text={isEnding ? TEXTS.seeEnding : TEXTS.next}
            press={() => (isEnding ? (game.dialog.value = 'ending') : void game.play(next))}
          />
        )}
        {isCastleWon && <AnotherCastle game={game} run={run} isMain />}
        <button class={next || checkpoint || isCastleWon ? '' : 'main'} onClick={game.restart}>
          {TEXTS.again} <Keys of="restart" />
        </button>
        {!isCastleWon && <AnotherCastle game={game} run={run} />}
        <button onClick={game.toggleXray}>
          {TEXTS.review} <Keys of="xray" />
        </button>
        <DialogButton game={game} sheet="levels" />
        <DialogButton game={game} sheet="share" />
      </div>
      {checkpoint && !run.unranked && <small>{TEXTS.retryCosts}</small>}
    </>
  );
}
