/** The buttons over the picture, the messages, and the dialog with the code. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { FileChooser } from '../ui/files.tsx';
import { SiteLinks } from '../ui/side-page.tsx';
import { CITADEL } from './citadel.ts';
import { UNITS } from './layout.ts';
import { TOOLS, type Playground } from './playground.ts';
import { TEXTS } from './texts.ts';

interface Props {
  page: Playground;
}

const Key = ({ name }: { name: string }): JSX.Element => <kbd aria-hidden="true">{name}</kbd>;

export function Panel({ page }: Props): JSX.Element {
  const showsCode = useSignal(false);
  const { tool, model, progress, message, showsXray } = page;

  return (
    <>
      <header>
        <SiteLinks />
        <h1>{TEXTS.title}</h1>
        <p class="about">{TEXTS.about}</p>
        <div class="row">
          <FileChooser label={TEXTS.open} accept=".glb,.gltf" take={(file) => void page.open(file)} />
          {model.value?.fileName !== CITADEL.fileName && progress.value === undefined && (
            <button onClick={() => void page.openCitadel()}>{TEXTS.citadel}</button>
          )}
          <button aria-pressed={showsXray.value} onClick={() => (showsXray.value = !showsXray.value)}>
            {TEXTS.xray} <Key name="X" />
          </button>
          <button class="main" disabled={!page.world.value} onClick={() => (showsCode.value = true)}>
            {TEXTS.getCode}
          </button>
        </div>
      </header>

      <footer class={showsXray.value ? 'beside-xray' : undefined}>
        <div role="status">
          {message.value && (
            <p class={message.value.isProblem ? 'message problem' : 'message'}>
              <span>{message.value.text()}</span>
              {message.value.isProblem && <button onClick={() => (message.value = undefined)}>{TEXTS.close}</button>}
            </p>
          )}
        </div>
        {progress.value !== undefined && (
          <label class="message">
            {TEXTS.building} <progress value={progress.value} />
          </label>
        )}
        <div class="dock">
          <p class="help">{TEXTS.help[tool.value]}</p>
          {tool.value === 'walk' && page.world.value ? <Actions page={page} /> : <Changes page={page} />}
          <div class="row tools" role="group" aria-label={TEXTS.toolbar}>
            {TOOLS.map((each, index) => (
              <button key={each} aria-pressed={each === tool.value} onClick={() => (tool.value = each)}>
                {TEXTS.tools[each]} <Key name={String(index + 1)} />
              </button>
            ))}
          </div>
        </div>
      </footer>
      <p class="drop">{TEXTS.dropHere}</p>
      {showsCode.value && <CodeDialog page={page} close={() => (showsCode.value = false)} />}
    </>
  );
}

const Actions = ({ page }: Props): JSX.Element => (
  <div class="row minor">
    <button aria-pressed={page.sneaks.value} onClick={() => (page.sneaks.value = !page.sneaks.value)}>
      {TEXTS.sneak} <Key name="L" />
    </button>
    <button onClick={page.clap}>
      {TEXTS.clap} <Key name="H" />
    </button>
    {page.layout.value.doors.length > 0 && (
      <button onClick={() => page.use()}>
        {TEXTS.useDoor} <Key name="E" />
      </button>
    )}
    <button onClick={page.raiseAlarm}>{TEXTS.alarm}</button>
    <button onClick={page.restart}>{TEXTS.restart}</button>
  </div>
);

const Changes = ({ page }: Props): JSX.Element => (
  <div class="row minor">
    <button disabled={!page.canUndo()} onClick={() => page.undo()}>
      {TEXTS.undo}
    </button>
    {page.tool.value === 'route' && (
      <button disabled={page.layout.value.routes.length === 0} onClick={() => page.removeGuard()}>
        {TEXTS.removeGuard}
      </button>
    )}
    <label>
      {TEXTS.unit}
      <select value={page.layout.value.scale} onChange={(event) => page.setScale(Number(event.currentTarget.value))}>
        {(Object.keys(UNITS) as (keyof typeof UNITS)[]).map((unit) => (
          <option key={unit} value={UNITS[unit]}>
            {TEXTS.units[unit]}
          </option>
        ))}
      </select>
    </label>
    <label>
      {TEXTS.heightShown}
      <input
        type="range"
        max={1}
        step={0.01}
        value={1 - page.heightShown.value}
        onInput={(event) => (page.heightShown.value = 1 - event.currentTarget.valueAsNumber)}
      />
    </label>
  </div>
);

function CodeDialog({ page, close }: Props & { close: () => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const text = useRef<HTMLTextAreaElement>(null);
  const outcome = useSignal<'copied' | 'copyByHand'>();
  const { fileName } = page.model.value!;
  useLayoutEffect(() => dialog.current?.showModal(), []);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(page.code());
      outcome.value = 'copied';
    } catch {
      text.current?.select();
      outcome.value = 'copyByHand';
    }
  }

  return (
    <dialog ref={dialog} aria-label={TEXTS.getCode} onClose={close}>
      <p>{TEXTS.howToRun(fileName)}</p>
      <textarea readOnly ref={text} aria-label="main.js" wrap="off" spellcheck={false} value={page.code()} />
      <div class="row">
        <button class="main" autofocus onClick={() => void copy()}>
          {TEXTS.copy}
        </button>
        <button onClick={() => dialog.current?.close()}>{TEXTS.close}</button>
        {fileName === CITADEL.fileName && (
          <a href={CITADEL.address} download={fileName}>
            {TEXTS.download}
          </a>
        )}
        <span role="status">{outcome.value && TEXTS[outcome.value]}</span>
      </div>
    </dialog>
  );
}
