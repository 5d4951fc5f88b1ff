/**
 * Runs a bot apart from the page. A worker of the page's own origin could make requests and rewrite what the site
 * stores. So the worker is started by a frame that has no origin, under a policy that allows no address.
 */
import type { Program } from './messages.ts';

const POLICY = "default-src 'none'; script-src 'unsafe-inline' data:; worker-src blob:";

/** No code of the bot's runs in the frame, so the frame always answers, and can't be sent to another address. */
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
let address, worker;
onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  worker?.terminate();
  address ??= URL.createObjectURL(new Blob([data.host], { type: 'text/javascript' }));
  worker = new Worker(address);
  worker.postMessage(data.program, ports);
};
</script>`;

export interface Sandbox {
  /** Ends the bot before it, and starts this one with new variables. It talks on the port that is returned. */
  start(program: Program): MessagePort;
  /** Ends the bot, even in an endless loop. */
  close(): void;
}

/** `host` is the built text of host.ts. */
export async function openSandbox(host: string): Promise<Sandbox> {
  const frame = Object.assign(document.createElement('iframe'), { hidden: true, srcdoc: FRAME });
  frame.sandbox.add('allow-scripts');
  await new Promise((resolve) => document.body.appendChild(frame).addEventListener('load', resolve));
  return {
    start(program) {
      const { port1, port2 } = new MessageChannel();
      frame.contentWindow?.postMessage({ host, program }, '*', [port2]);
      return port1;
    },
    // A worker ends with the document that started it.
    close: () => frame.remove(),
  };
}
