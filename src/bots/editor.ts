/** The code editor. */
import { indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { oneDark } from '@codemirror/theme-one-dark';
import { keymap } from '@codemirror/view';
import { basicSetup, EditorView } from 'codemirror';

export type Editor = ReturnType<typeof createEditor>;

export function createEditor(code: string, onChange: () => void, onRun: () => void) {
  const view = new EditorView({
    doc: code,
    extensions: [
      keymap.of([{ key: 'Mod-Enter', run: () => (onRun(), true) }, indentWithTab]),
      basicSetup,
      javascript(),
      oneDark,
      lintGutter(),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'bot.mjs' }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onChange()),
    ],
  });
  const lineAt = (number: number) =>
    view.state.doc.line(Math.max(1, Math.min(Math.floor(number), view.state.doc.lines)));

  return {
    element: view.dom,
    code: (): string => view.state.doc.toString(),
    /** Undo brings the old code back. */
    replace: (insert: string): void => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),

    /** Underlines a line, or without one clears the mark. */
    mark(line?: number, message = ''): void {
      const marks = line ? [{ from: lineAt(line).from, to: lineAt(line).to, severity: 'error' as const, message }] : [];
      view.dispatch(
        setDiagnostics(view.state, marks),
        line ? { effects: EditorView.scrollIntoView(lineAt(line).from, { y: 'center' }) } : {},
      );
    },
    goTo(line: number): void {
      view.dispatch({ selection: { anchor: lineAt(line).from }, scrollIntoView: true });
      view.focus();
    },
  };
}
