/** The tools, and what the chosen one works with. */
import type { JSX } from 'preact';
import { AIR, BLOCKS, hasVolume, type BlockSymbol, type KnownBlock } from '../../sim/index.ts';
import { clamp } from '../../ai/low-level.ts';
import { SKINS } from '../../view/terrain/skins.ts';
import { TILES, VARIANTS } from '../../view/terrain/tiles.ts';
import { placeables } from '../level/entities.ts';
import type { Editor } from '../editor/editor.ts';
import { changeLayers, layersOf, TOOLS, type Toolbox } from '../editor/tools.ts';
import { entityName, TEXTS } from '../texts/texts.ts';
import { Key } from './parts.tsx';

const SYMBOLS = (Object.keys(BLOCKS) as BlockSymbol[]).filter((symbol) => BLOCKS[symbol] !== AIR);

export function ToolPanel({ editor: { toolbox } }: { editor: Editor }): JSX.Element {
  const tool = toolbox.tool.value;
  return (
    <aside class="plate tools" aria-label={TEXTS.tools.title}>
      <div class="pairs">
        {TOOLS.map((each, rank) => (
          <button key={each} aria-pressed={each === tool} onClick={() => (toolbox.tool.value = each)}>
            {TEXTS.tools.names[each]} <Key label={String(rank + 1)} />
          </button>
        ))}
      </div>
      <small>{TEXTS.tools.help[tool]}</small>
      <Layers toolbox={toolbox} />
      {(tool === 'build' || tool === 'paint') && <Blocks toolbox={toolbox} />}
      {tool === 'place' && (
        <div class="pairs">
          {placeables().map((kind) => (
            <button
              key={kind}
              aria-pressed={kind === toolbox.placeable.value}
              onClick={() => (toolbox.placeable.value = kind)}
            >
              {entityName(kind)}
            </button>
          ))}
        </div>
      )}
    </aside>
  );
}

function Layers({ toolbox }: { toolbox: Toolbox }): JSX.Element | null {
  const layers = layersOf(toolbox);
  if (!layers) return null;
  const name = toolbox.tool.value === 'build' ? TEXTS.tools.height : TEXTS.tools.depth;
  return (
    <div class="line layers" role="group" aria-label={name}>
      <b>{name}</b>
      <button aria-label={TEXTS.tools.fewerLayers} onClick={() => changeLayers(toolbox, -1)}>
        − <Key label="[" />
      </button>
      <output>{layers.value}</output>
      <button aria-label={TEXTS.tools.moreLayers} onClick={() => changeLayers(toolbox, 1)}>
        + <Key label="]" />
      </button>
    </div>
  );
}

function Blocks({ toolbox: { block } }: { toolbox: Toolbox }): JSX.Element {
  const chosen = BLOCKS[block.value];
  return (
    <>
      <div class="swatches">
        {SYMBOLS.map((symbol) => {
          const name = TEXTS.blocks[BLOCKS[symbol].name];
          return (
            <button
              key={symbol}
              aria-label={name}
              title={name}
              aria-pressed={symbol === block.value}
              onClick={() => (block.value = symbol)}
            >
              <Swatch block={BLOCKS[symbol]} />
            </button>
          );
        })}
      </div>
      <p>
        <b>{TEXTS.blocks[chosen.name]}</b> <code>{block.value}</code>
        <br />
        <small>
          {TEXTS.tools.traits(hasVolume(chosen), chosen.opaque, chosen.sturdy)}{' '}
          {chosen.name === 'cracked-stone' && TEXTS.tools.cracked}
        </small>
      </p>
    </>
  );
}

/** The block's side from the atlas, cut to the part of its cell that it fills. Paving has the sides of stone. */
function Swatch({ block }: { block: KnownBlock }): JSX.Element {
  const { top, side } = SKINS[block.name];
  const row = TILES.indexOf(block.name === 'paving' ? top : side);
  const above = hasVolume(block) ? clamp(1 - block.top, 0, 0.8) : 0;
  const style = {
    backgroundSize: `${VARIANTS * 100}% auto`,
    backgroundPositionY: `${(100 * row) / (TILES.length - 1)}%`,
    clipPath: `inset(${100 * above}% 0 ${100 * block.bottom}%)`,
  };
  return <span class={`swatch ${block.name}`} style={style} />;
}
