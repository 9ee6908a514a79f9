import { Download } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { fileStem } from '../../export/file-names';
import { picture as en } from '../../messages/en/picture';
import { addMessages } from '../../messages/translator';
import { picture as zh } from '../../messages/zh/picture';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import { drawnGroupsOf, type Scene } from '../../workspace/scene';
import { Button } from '../controls/Button';
import { Segmented } from '../controls/Segmented';
import { download } from '../export/download';
import { repaint } from './repaint';
import './picture.css';

addMessages({ en, zh });

function draw(canvas: HTMLCanvasElement, scene: Scene, repainted: boolean): void {
  const { cloud, paint } = scene;
  if (!cloud?.pixels) return;
  const { width, height, rgba } = cloud.pixels;
  const clustered = repainted && paint?.type === 'groups' && paint.drawn;
  const image = new ImageData(clustered ? repaint(cloud.pixels, paint) : rgba, width, height);
  Object.assign(canvas, { width, height }).getContext('2d')!.putImageData(image, 0, 0);
}

const colorCount = (scene: Scene): number =>
  drawnGroupsOf(scene)?.filter(({ rows }) => rows > 0).length ?? 0;

/** The picture whose pixels are the rows, in the colours of the step on the plot. */
export function PicturePane(): ReactNode {
  const t = useT();
  const { scene } = useWorkspace();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [version, setVersion] = useState<'repainted' | 'original'>('repainted');
  const name = useWork(({ table }) => table?.name ?? '');
  const width = useStore(scene, ({ cloud }) => cloud?.pixels?.width ?? 0);
  const height = useStore(scene, ({ cloud }) => cloud?.pixels?.height ?? 0);
  const colors = useStore(scene, colorCount);
  const count = version === 'repainted' ? colors : 0;
  useEffect(() => {
    const show = (): void => draw(canvas.current!, scene.getState(), version === 'repainted');
    show();
    return scene.subscribe(({ paint }, before) => paint !== before.paint && show());
  }, [scene, version]);

  const save = (): void =>
    canvas.current!.toBlob((png) => png && download(`${fileStem(name)}-k${count}.png`, png));
  const caption = t(count > 0 ? 'picture.colors' : 'picture.own', { width, height, count });
  return (
    <section className="plot-pane picture-pane" aria-label={t('picture.label')}>
      <div className="picture-box">
        <canvas ref={canvas} role="img" aria-label={caption} />
      </div>
      <p className="hint">{caption}</p>
      <div className="row wrap">
        <Segmented
          label={t('picture.label')}
          value={version}
          options={[
            ['repainted', t('picture.repainted')],
            ['original', t('picture.original')],
          ]}
          onChange={setVersion}
        />
        <Button icon={Download} disabled={count === 0} onClick={save}>
          {t('picture.save')}
        </Button>
      </div>
    </section>
  );
}
