/** The list of all that is placed, and the form of whatever is selected. */
import type { JSX } from 'preact';
import type { Blueprint } from '../blueprint/blueprint.ts';
import { entryOf, isSame, kindOfPiece, piecesOf, type Piece } from '../blueprint/pieces.ts';
import { goTo, removeSelected, type Editor } from '../editor/editor.ts';
import { pieceName, TEXTS } from '../texts/texts.ts';
import { Key } from './parts.tsx';
import { PieceForm } from './piece-forms.tsx';

/** A crowd is picked from in the picture. */
const MOST_LISTED = 300;

function titleOf(file: Blueprint, piece: Piece): string {
  const entry = entryOf(file, piece) ?? file.player;
  const name = 'id' in entry && entry.id !== undefined ? entry.id : 'at' in entry ? `[${entry.at.join(', ')}]` : '';
  return `${pieceName(kindOfPiece(file, piece))} · ${name}`;
}

export function PiecePage({ editor }: { editor: Editor }): JSX.Element {
  const { board } = editor;
  const { file } = board.now.value;
  const selected = board.selected.value;
  const pieces = piecesOf(file).filter((piece, rank) => rank < MOST_LISTED || isSame(selected, piece));

  function select(piece: Piece | undefined): void {
    if (piece) goTo(editor, piece);
    else board.selected.value = null;
  }

  return (
    <>
      <div class="line">
        <select
          aria-label={TEXTS.tabs.piece}
          value={pieces.findIndex((piece) => isSame(selected, piece))}
          onChange={(event) => select(pieces[Number(event.currentTarget.value)])}
        >
          <option value={-1}>{TEXTS.piece.none}</option>
          {pieces.map((piece, rank) => (
            <option key={rank} value={rank}>
              {titleOf(file, piece)}
            </option>
          ))}
        </select>
        {selected && selected.list !== 'player' && (
          <button onClick={() => removeSelected(editor)}>
            {TEXTS.piece.remove} <Key label="Del" />
          </button>
        )}
      </div>
      {selected && (
        <div class="page" key={`${selected.list} ${selected.index}`}>
          <PieceForm editor={editor} piece={selected} />
        </div>
      )}
    </>
  );
}
