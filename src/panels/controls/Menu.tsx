import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Button } from './Button';
import { lazyPart } from './lazy-part';

const MenuPopover = lazyPart(async () => (await import('./MenuPopover')).MenuPopover);

interface MenuProps {
  label: string;
  icon: LucideIcon;
  look?: 'primary' | 'quiet';
  /** `MenuAction`s and `MenuDivider`s of MenuPopover.tsx, best loaded lazily. */
  children: ReactNode;
}

/** A button whose menu, and the library behind it, load when it is first pressed. */
export function Menu({ label, icon, look = 'quiet', children }: MenuProps): ReactNode {
  const trigger = useRef<HTMLButtonElement>(null);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        ref={trigger}
        icon={icon}
        look={look}
        aria-label={label}
        aria-haspopup="menu"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <span className="roomy-only">{label}</span>
      </Button>
      {open && (
        <MenuPopover label={label} trigger={trigger} onClose={() => setOpen(false)}>
          {children}
        </MenuPopover>
      )}
    </>
  );
}
