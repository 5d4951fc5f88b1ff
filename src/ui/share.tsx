/** Copy link and Export. Loaded when it is first asked for. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { exportOf, linkTo } from '../app/links/share.ts';
import { MAX_HOURS } from '../replay/recording.ts';
import { Copyable, useLink } from './copyable.tsx';
import { save } from './files.tsx';
import { TitledScreen, type InRun } from './parts.tsx';
import { SHARE_TEXTS as TEXTS } from './dialog-texts.ts';
import './share.css';

/** Characters in a Discord message. */
const CHAT_LIMIT = 2000;

export function Share({ game, run }: InRun): JSX.Element {
  const xray = game.xray.value;
  const { replay, level, command, ticks, hash } = useMemo(() => exportOf(run), [run]);
  const link = useLink(() => linkTo(run, xray), [run, xray]);

  return (
    <TitledScreen name="share" label={TEXTS.title} back={game.closeDialog}>
      <section>
        <h3>{TEXTS.link}</h3>
        <p>{TEXTS.linkHolds}</p>
        {link instanceof Error ? (
          <p class="warning">{link.message}</p>
        ) : (
          <Copyable text={link} label={TEXTS.link} action={TEXTS.copyLink} />
        )}
        {typeof link === 'string' && link.length > CHAT_LIMIT && (
          <>
            <p class="warning">{TEXTS.longLink(link.length, CHAT_LIMIT)}</p>
            <button onClick={() => save(level())}>{TEXTS.saveInstead}</button>
          </>
        )}
      </section>
      <section>
        <h3>{TEXTS.export}</h3>
        <p>{TEXTS.replayHolds}</p>
        <div class="files">
          <button onClick={() => save(replay())}>{TEXTS.exportReplay}</button>
          <button onClick={() => save(level())}>{TEXTS.exportLevel}</button>
        </div>
        <Copyable text={command} label={TEXTS.command} action={TEXTS.copyCommand} />
        {hash ? (
          <p>
            {TEXTS.hashAfter(ticks)} <code class="hash">{hash}</code>
          </p>
        ) : (
          <p class="warning">{run.recording.opened ? TEXTS.hashAtEnd : TEXTS.firstHours(MAX_HOURS)}</p>
        )}
      </section>
    </TitledScreen>
  );
}
