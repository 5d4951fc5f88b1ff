/** How the page learns that a file was saved: it asks the server of `fangfall` again and again. */

/** Milliseconds between two looks, and the same while the server doesn't answer. */
const WAIT = { usually: 1000, afterFailure: 10_000 };

/** Gives each answer of `look` to `take`, for as long as the page is open. */
export async function poll<Answer>(look: () => Promise<Answer>, take: (answer: Answer) => unknown): Promise<void> {
  const answer = await look().catch(() => undefined);
  if (answer) await take(answer);
  setTimeout(() => void poll(look, take), answer ? WAIT.usually : WAIT.afterFailure);
}
