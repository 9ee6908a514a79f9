/**
 * Copies a text that may not be ready yet. Call it before any `await` in a click's handler: Safari
 * lets a page write only during the click, but will wait for the content of that write.
 */
export async function copyText(text: Blob | Promise<string>): Promise<void> {
  const content = Promise.resolve(text).then((ready) => new Blob([ready], { type: 'text/plain' }));
  await navigator.clipboard.write([new ClipboardItem({ 'text/plain': content })]);
}
