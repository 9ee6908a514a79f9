// Every tab hears which entries were forgotten, so that none says "saved" of work that is not.
const channel = new BroadcastChannel('clusterlens forgotten');

export function announceForgotten(ids: string[]): void {
  channel.postMessage(ids);
}

export function onForgotten(listener: (ids: string[]) => void): void {
  channel.addEventListener('message', ({ data }: MessageEvent<string[]>) => listener(data));
}
