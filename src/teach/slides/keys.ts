export type Command = 'next' | 'previous' | 'first' | 'last' | 'play' | 'code' | 'notes' | 'fullscreen' | 'blank';

const COMMANDS: Record<string, Command> = {
  PageDown: 'next',
  ArrowRight: 'next',
  ArrowDown: 'next',
  ' ': 'next',
  PageUp: 'previous',
  ArrowLeft: 'previous',
  ArrowUp: 'previous',
  Home: 'first',
  End: 'last',
  p: 'play',
  q: 'code',
  n: 'notes',
  f: 'fullscreen',
  b: 'blank',
  '.': 'blank',
};

/**
 * Hears a clicker or the keyboard. A control that was only clicked gives up its keys, so the clicker still works.
 * One reached by Tab, or being typed in, keeps all but Page Up and Page Down until Escape. Returns how to stop.
 */
export function onCommand(obey: (command: Command) => void): () => void {
  let isTabbing = false;

  function onKeydown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    const target = event.target as HTMLElement;
    const isTyping = target.matches('input[type=text], textarea');
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (key === 'Tab') isTabbing = true;
    else if (key === 'Escape') target.blur();
    // Later, so that the field hears its Enter first.
    else if (key === 'Enter' && isTyping && !isTabbing) setTimeout(() => target.blur());

    const command = key === ' ' && shiftKey ? 'previous' : COMMANDS[key.length === 1 ? key.toLowerCase() : key];
    const isWanted = target.matches('button, a, summary') ? key === ' ' : target !== document.body;
    if (!command || (!key.startsWith('Page') && (isTyping || (isTabbing && isWanted)))) return;
    event.preventDefault();
    event.stopPropagation();
    if (!isTabbing) target.blur();
    obey(command);
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  addEventListener('keydown', onKeydown, options);
  addEventListener('pointerdown', () => (isTabbing = false), options);
  return () => listening.abort();
}
